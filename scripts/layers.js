// The import directions of docs/architecture.md, as settings of eslint-plugin-import-x, and the rule
// that packages do no I/O. No game is named here: the folders say which there are.
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './processes.js';

const foldersIn = (path) =>
  readdirSync(join(root, path), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

const PACKAGES = foldersIn('packages');
const VARIANTS = foldersIn('apps/cli/src/variants').sort();
const ROOMS = foldersIn('apps/web/src').filter((name) => name !== 'shell');
const PLUMBING = [['input'], ['dice', 'delimited'], ['transducer']];
const GAME_PACKAGES = PACKAGES.filter((name) => ![...PLUMBING.flat(), 'checks'].includes(name));

/** In the order in which a student's work passes through them. */
const GRADER = [
  'support',
  'submissions',
  'run',
  'build',
  'marks',
  'reports',
  'grade-class',
  'review',
];

/** circle-array and circle-game both belong to circle. */
const gameOf = (name) => VARIANTS.find((game) => name.startsWith(`${game}-`)) ?? name;

/** A game's parts share its packages, but a variant's own is only for it and for the game's folder. */
function isOwn(from, to) {
  const isVariantsOwn = VARIANTS.includes(to) && to !== gameOf(to);
  return gameOf(from) === gameOf(to) && (!isVariantsOwn || [to, gameOf(to)].includes(from));
}

const under = (folder, names) => names.map((name) => `${folder}/${name}`);

/** What is in `target` may not import what is in `from`. */
const keep = (target, from, message) => (from.length > 0 ? [{ target, from, message }] : []);

/** Each level may import only those before it. */
const inOrder = (folder, levels, message) =>
  levels.flatMap((level, at) =>
    keep(under(folder, level), under(folder, levels.slice(at + 1).flat()), message),
  );

/** The packages and the checks of every game but `name`'s. */
const othersGames = (name = '') => [
  ...under(
    'packages',
    GAME_PACKAGES.filter((it) => !isOwn(name, it)),
  ),
  ...under(
    'packages/checks/src',
    VARIANTS.filter((it) => it !== name),
  ),
];

const OWN_GAME = 'A game is known only to its own folder.';
const ABOVE = 'It is not a layer below.';
const tops = (app) =>
  under(
    app,
    readdirSync(join(root, app)).filter((name) => /\.tsx?$/.test(name)),
  );

const zones = [
  inOrder(
    'packages',
    [...PLUMBING, GAME_PACKAGES, ['checks']],
    'Imports run from checks to games to input.',
  ),
  keep('packages/dice', ['packages/delimited'], ABOVE),
  keep('packages/delimited', ['packages/dice'], ABOVE),
  keep('packages', ['apps'], ABOVE),
  ...GAME_PACKAGES.map((name) => keep(`packages/${name}`, othersGames(name), OWN_GAME)),

  inOrder(
    'apps/grader/src',
    GRADER.map((name) => [name]),
    'A student’s work passes through once.',
  ),
  keep('apps/grader', ['apps/cli', 'apps/review', 'apps/web'], 'The grader has no terminal.'),
  keep(['apps/grader', 'apps/review'], othersGames(), 'The grader knows no assignment.'),

  inOrder('apps/cli/src', [['console'], ['grading', 'web'], ['variants']], ABOVE),
  inOrder('apps/web/src', [['shell'], ROOMS], ABOVE),
  ...['apps/cli/src', 'apps/web/src'].map((app) =>
    keep(under(app, foldersIn(app)), tops(app), ABOVE),
  ),
  keep(
    [...under('apps/cli/src', ['console', 'grading', 'web']), 'apps/web/src/shell'],
    othersGames(),
    OWN_GAME,
  ),
  keep('apps/cli/src/console', ['apps/grader', 'packages/checks'], ABOVE),
  ...VARIANTS.map((name) => {
    const others = under(
      'apps/cli/src/variants',
      VARIANTS.filter((it) => ![name, gameOf(name)].includes(it)),
    );
    return keep(`apps/cli/src/variants/${name}`, [...others, ...othersGames(name)], OWN_GAME);
  }),
  ...ROOMS.map((name) => {
    const others = under(
      'apps/web/src',
      ROOMS.filter((it) => it !== name),
    );
    return keep(`apps/web/src/${name}`, [...others, ...othersGames(name)], OWN_GAME);
  }),
].flat();

const NO_IO = 'Packages do no I/O, and have no clock and no chance but their dice.';
const OUTSIDE_WORLD = `Buffer console crypto Date document eval fetch global globalThis localStorage
  navigator performance process queueMicrotask require self setImmediate setInterval setTimeout
  WebSocket window`.split(/\s+/);
const TEST_CODE = {
  regex: '^(vitest|fast-check)$|/suite(/|$)',
  message: 'Only tests import test code.',
};

const resolver = createNodeResolver({
  conditionNames: ['parlor-source', 'import', 'node'],
  extensionAlias: { '.js': ['.ts', '.tsx', '.js'] },
});

export const layers = [
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [resolver],
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { basePath: root, zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-duplicates': ['error', { 'prefer-inline': true }],
      // pnpm links only what a package.json lists, so this catches a package that is not listed.
      'import-x/no-unresolved': ['error', { ignore: ['\\?'] }],
    },
  },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', '**/suite/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [TEST_CODE] }] },
  },
  {
    files: ['packages/*/src/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'import-x/no-relative-packages': 'error',
      'import-x/no-extraneous-dependencies': ['error', { includeTypes: true }],
      'import-x/no-nodejs-modules': 'error',
      'no-restricted-globals': [
        'error',
        ...OUTSIDE_WORLD.map((name) => ({ name, message: NO_IO })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: NO_IO }],
    },
  },
  {
    files: ['apps/grader/src/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['stdout', 'stderr'].map((property) => ({
          object: 'process',
          property,
          message: 'The grader has no terminal.',
        })),
      ],
    },
  },
];
