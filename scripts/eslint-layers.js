// The import directions of docs/architecture.md, and the rule that packages do no I/O.

const FOUNDATION = ['@parlor/dice', '@parlor/delimited', '@parlor/transducer'];

/** All that each package's source may import, besides its own files. */
const PACKAGES = {
  dice: [],
  delimited: ['csv-parse/browser/esm/sync'],
  transducer: ['@parlor/dice', '@parlor/delimited', 'valibot'],
  'circle-contract': [],
  'circle-array': ['@parlor/circle-contract'],
  'circle-linked': ['@parlor/circle-contract'],
  'circle-game': [...FOUNDATION, '@parlor/circle-contract', 'leven', 'valibot'],
  jumanji: [...FOUNDATION, 'valibot'],
  tournament: [...FOUNDATION, 'valibot'],
};

const VARIANTS = {
  'circle-array': ['@parlor/circle-game', '@parlor/circle-array'],
  'circle-linked': ['@parlor/circle-game', '@parlor/circle-linked'],
  jumanji: ['@parlor/jumanji'],
  tournament: ['@parlor/tournament'],
};

const ROOMS = {
  circle: ['@parlor/circle-(game|contract|array|linked)'],
  jumanji: ['@parlor/jumanji', '@parlor/jumanji/cards.dat.raw'],
  tournament: ['@parlor/tournament'],
};

const TEST_LIBRARIES = ['vitest', 'fast-check'];
const NOT_A_TEST_LIBRARY = `(?!(${TEST_LIBRARIES.join('|')})$|.*/suite(/|$))`;
const ANY_LIBRARY = `${NOT_A_TEST_LIBRARY}(?!@parlor/|\\.).*`;
const SIBLING = '\\./(?!.*\\.\\.).*';
const OWN_FILE = '\\.\\.?/(?!.*\\.\\.).*';

const OUTSIDE_WORLD = `
  Buffer console crypto Date document eval fetch global globalThis localStorage navigator
  performance process queueMicrotask require self setImmediate setInterval setTimeout
  WebSocket window`
  .trim()
  .split(/\s+/);

/** Allows only imports that match one of `patterns`, static or dynamic. */
function importsOnly(patterns, message) {
  const allowed = `^(${patterns.join('|')})$`;
  const inSelector = allowed.replaceAll('/', '\\u002f');
  return {
    'no-restricted-imports': ['error', { patterns: [{ regex: `^(?!${allowed})`, message }] }],
    'no-restricted-syntax': [
      'error',
      { selector: `ImportExpression:not([source.value=/${inSelector}/])`, message },
    ],
  };
}

function source(folder, rules) {
  return { files: [`${folder}/**/*.{ts,tsx}`], ignores: ['**/*.test.ts'], rules };
}

function packageLayers([name, allowed]) {
  const message = `${name} may import its own files and: ${allowed.join(', ') || 'nothing else'}.`;
  const folder = `packages/${name}/src`;
  return [
    source(folder, importsOnly([NOT_A_TEST_LIBRARY + OWN_FILE, ...allowed], message)),
    source(`${folder}/suite`, importsOnly([OWN_FILE, ...allowed, ...TEST_LIBRARIES], message)),
    {
      files: [`packages/${name}/**/*.test.ts`],
      rules: importsOnly(['(?!@parlor/).*', ...allowed.map((name) => `${name}(/suite)?`)], message),
    },
  ];
}

function variantLayer([name, allowed]) {
  return source(
    `apps/cli/src/variants/${name}`,
    importsOnly(
      [SIBLING, '\\.\\./\\.\\./console/(?!.*\\.\\.).*', ANY_LIBRARY, ...FOUNDATION, ...allowed],
      `A variant imports the console and its own game: ${allowed.join(', ')}.`,
    ),
  );
}

function roomLayer([name, allowed]) {
  return source(
    `apps/web/src/${name}`,
    importsOnly(
      [SIBLING, '\\.\\./(shell/)?[\\w-]+\\.js', ANY_LIBRARY, ...FOUNDATION, ...allowed],
      `A room imports the shell and its own game: ${allowed.join(', ')}.`,
    ),
  );
}

const NO_IO = 'Packages do no I/O, and have no clock and no chance but their dice.';

export const layers = [
  // A package that is not listed above may import nothing until it is.
  source('packages/*/src', {
    ...importsOnly([OWN_FILE], 'List this package in scripts/eslint-layers.js.'),
    'no-restricted-globals': ['error', ...OUTSIDE_WORLD.map((name) => ({ name, message: NO_IO }))],
    'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: NO_IO }],
  }),
  ...Object.entries(PACKAGES).flatMap(packageLayers),
  source('apps/*/src', importsOnly([`${NOT_A_TEST_LIBRARY}.*`], 'Only tests import test code.')),
  source(
    'apps/cli/src/console',
    importsOnly([SIBLING, ANY_LIBRARY, ...FOUNDATION], 'The console imports no game.'),
  ),
  source(
    'apps/cli/src/console/*',
    importsOnly([OWN_FILE, ANY_LIBRARY, ...FOUNDATION], 'The console imports no game.'),
  ),
  ...Object.entries(VARIANTS).map(variantLayer),
  source(
    'apps/web/src/shell',
    importsOnly([SIBLING, ANY_LIBRARY, ...FOUNDATION], 'The shell imports no game.'),
  ),
  ...Object.entries(ROOMS).map(roomLayer),
];
