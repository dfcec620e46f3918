// The import directions of docs/architecture.md, and the rule that packages do no I/O. No game is
// named here: the folders and their package.json files say which there are.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { manifestIn, root } from './processes.js';

/** A package may import those of a lower level. Any that is not listed is a game's. */
const LEVELS = { input: 0, dice: 1, delimited: 1, transducer: 2, checks: 4 };
const GAME_LEVEL = 3;
const levelOf = (name) => LEVELS[name] ?? GAME_LEVEL;

const VARIANTS = readdirSync(join(root, 'apps/cli/src/variants')).sort();
const TEST_CODE = /^(vitest|fast-check)$|\/suite(\/|$)/;

/** circle-array and circle-game both belong to circle. */
const gameOf = (name) => VARIANTS.find((game) => name.startsWith(`${game}-`)) ?? name;

/** A game's parts share its packages, but a variant's own is only for it and for the game's folder. */
function isOwnGame(from, to) {
  const isVariantsOwn = VARIANTS.includes(to) && to !== gameOf(to);
  return gameOf(from) === gameOf(to) && (!isVariantsOwn || [to, gameOf(to)].includes(from));
}

/** The part of the project that a path or a specifier of ours is in. */
function partOf(path) {
  const [, kind, name] =
    /^(packages|@parlor)\/([^/]+)/.exec(path) ??
    /^apps\/cli\/src\/(variants)\/([^/]+)/.exec(path) ??
    /^apps\/(cli|web)\/src\/([^/]+)\//.exec(path) ??
    [];
  return { kind, name };
}

/** Why `file` may not import `target`, which is a library, one of our packages, or a path. */
function breach(file, target) {
  const [from, to] = [partOf(file), partOf(target)];
  const isTest = /\.test\.ts$|\/test\//.test(file);
  if (TEST_CODE.test(target) && !isTest && !TEST_CODE.test(file))
    return 'only tests import test code';
  if (!from.kind || (from.kind === to.kind && from.name === to.name)) return undefined;
  if (from.kind === 'packages') return packageBreach(from.name, target, isTest);
  return isTest ? undefined : appBreach(from, to, target);
}

function packageBreach(name, target, isTest) {
  const to = partOf(target);
  if (to.kind === 'packages' || target.startsWith('apps/'))
    return 'a package is imported by its name';
  if (to.kind && levelOf(to.name) >= levelOf(name) && !isOwnGame(name, to.name))
    return 'imports run from checks to games to transducer to dice and delimited to input';
  if (isTest || /^(vitest|fast-check)$/.test(target)) return undefined;
  const folder = join(root, 'packages', name);
  const { dependencies = {} } = existsSync(folder) ? manifestIn(folder) : {};
  const isListed = Object.keys(dependencies).some((other) => `${target}/`.startsWith(`${other}/`));
  return isListed ? undefined : 'a package imports only the dependencies in its package.json';
}

function appBreach(from, to, target) {
  if (!to.kind)
    return /^(apps|packages)\//.test(target) ? 'only the top of an app lists its games' : undefined;
  const isGame = from.kind === 'variants' || (from.kind === 'web' && from.name !== 'shell');
  if (to.kind === '@parlor' || to.kind === 'packages') {
    const [, , assignment] = target.split('/');
    if (to.name === 'checks') {
      const isAllowed = assignment ? assignment === from.name : isGame || from.name === 'grading';
      return isAllowed ? undefined : 'only a game’s own folder knows its checks';
    }
    if (levelOf(to.name) < GAME_LEVEL || (isGame && isOwnGame(from.name, to.name)))
      return undefined;
    return 'a game is known only to its own folder';
  }
  const isShared = ['console', 'shell'].includes(to.name) || (isGame && to.name === 'grading');
  return isShared || (isGame && to.name === gameOf(from.name))
    ? undefined
    : 'it is not a layer below';
}

/** The source file that a relative specifier names, if there is one. */
function sourceOf(file, specifier) {
  const path = resolve(dirname(file), specifier).replace(/\.js$/, '');
  return [`${path}.ts`, `${path}.tsx`].find(existsSync);
}

/** Whether imports lead from `file` to `goal`. Those of types count too. */
function leadsTo(goal, file, seen = new Set()) {
  if (file === goal) return true;
  if (!file || seen.has(file)) return false;
  seen.add(file);
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .some(({ fileName }) => leadsTo(goal, sourceOf(file, fileName), seen));
}

const inRepo = (path) => relative(root, path).replaceAll('\\', '/');

const imports = {
  create: ({ filename, report }) => ({
    ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration) > .source'(
      node,
    ) {
      const specifier = String(node.value);
      const isPath = specifier.startsWith('.');
      const target = isPath ? inRepo(resolve(dirname(filename), specifier)) : specifier;
      const isCycle = isPath && leadsTo(filename, sourceOf(filename, specifier));
      const reason = isCycle ? 'it imports this file in turn' : breach(inRepo(filename), target);
      if (reason) report({ node, message: `Do not import ${specifier}: ${reason}.` });
    },
  }),
};

const NO_IO = 'Packages do no I/O, and have no clock and no chance but their dice.';
const OUTSIDE_WORLD = `Buffer console crypto Date document eval fetch global globalThis localStorage
  navigator performance process queueMicrotask require self setImmediate setInterval setTimeout
  WebSocket window`.split(/\s+/);

export const layers = [
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    plugins: { layers: { rules: { imports } } },
    rules: { 'layers/imports': 'error' },
  },
  {
    files: ['packages/*/src/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...OUTSIDE_WORLD.map((name) => ({ name, message: NO_IO })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: NO_IO }],
    },
  },
];
