import { lexer } from 'marked';
import { dirname, join } from 'node:path/posix';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { TEST_PLAN } from '../../../packages/tournament/test/plan.js';
import { VARIANTS } from '../../cli/build/variants.js';
import { contentsOf } from './contents.js';
import { rowsOf, typeset } from './reflection/reflection-pdf.js';
import { readText, variantNamed } from './repository.js';

const zips = Object.fromEntries(VARIANTS.map((name) => [name, contentsOf(name)]));
const pathsIn = (name) => [...zips[name].keys()];
const textOf = (name, path) => String(zips[name].get(path));
const foldersUnder = (parent, name) =>
  [...new Set(pathsIn(name).flatMap((path) => path.match(`^${parent}/([^/]+)`)?.[1] ?? []))].sort();

const SHARED = ['delimited', 'dice', 'input', 'transducer'];

test.each([
  [
    'circle-array',
    ['circle-array', 'circle-contract', 'circle-game', 'input', 'transducer'],
    ['circle'],
  ],
  [
    'circle-linked',
    ['circle-contract', 'circle-game', 'circle-linked', 'input', 'transducer'],
    ['circle'],
  ],
  ['jumanji', [...SHARED, 'jumanji'].sort(), []],
  ['tournament', [...SHARED, 'tournament'].sort(), []],
])('%s takes its own main and packages, and no other’s', (name, packages, sharedFolders) => {
  expect(foldersUnder('packages', name)).toEqual(packages);
  expect(foldersUnder('apps/cli/src/variants', name)).toEqual([...sharedFolders, name]);
});

describe.each(VARIANTS)('the zip of %s', (name) => {
  test('has what its README points to, under paths with /', () => {
    expect(pathsIn(name)).toEqual(expect.arrayContaining(Object.keys(variantNamed(name).guide)));
    expect(pathsIn(name).filter((path) => path.includes('\\'))).toEqual([]);
  });

  test('has just the source that its main, its workers and its tests import', () => {
    const source = pathsIn(name).filter((path) => path.endsWith('.ts'));
    // A Set's loop also visits what is added along the way.
    const reached = new Set(source.filter((path) => /(\/main|-worker|\.test)\.ts$/.test(path)));
    for (const path of reached) {
      for (const { fileName } of ts.preProcessFile(textOf(name, path)).importedFiles) {
        const [, ours, entry] = /^@parlor\/([^/]+)(.*)/.exec(fileName) ?? [];
        if (ours) reached.add(`packages/${ours}/src${entry}/index.ts`);
        if (fileName.startsWith('.'))
          reached.add(join(dirname(path), fileName.replace(/js$/, 'ts')));
      }
    }
    expect([...reached].sort()).toEqual(source.sort());
  });
});

test.each(['circle-array', 'circle-linked'])(
  'the zip of %s is the size of its homework',
  (name) => {
    const source = pathsIn(name).filter(
      (path) => /\.[jt]s$/.test(path) && !/\.test\.|\/(test|suite)\//.test(path),
    );
    const lines = source
      .map((path) => textOf(name, path))
      .join('')
      .split('\n');
    expect([...pathsIn(name), 'THIRD-PARTY-NOTICES.txt'].length).toBeLessThanOrEqual(80);
    expect(lines.length).toBeLessThanOrEqual(1500);
  },
);

test('Jumanji’s zip has no command that its main lacks', () => {
  expect(
    pathsIn('jumanji').filter((path) => /simulat.*(command|games)|list-cards|worker/.test(path)),
  ).toEqual([]);
});

describe('the reflection’s test tables', () => {
  const tables = lexer(readText('packages/tournament/reflection.md')).filter(
    ({ header }) => header?.at(-1).text === 'Observed',
  );

  test('show each planned case as a run gives it', () => {
    const shown = tables.flatMap(({ rows }) => rows.map((cells) => cells.map(({ text }) => text)));
    expect(shown).toEqual(
      Object.entries(TEST_PLAN).map(([name, { input, expected, observe }]) => [
        name,
        input,
        expected,
        observe(),
      ]),
    );
  });

  test('take what is observed from a run, and not from the page', () => {
    const [table] = lexer('| Case | Observed |\n| - | - |\n| Queue | stale |');
    expect(rowsOf(table)[1].at(-1)).toBe('1, 2');
  });
});

test.each([
  ['> a quotation', 'blockquote'],
  ['a → b', 'no "→"'],
  ['| Case | Observed |\n| - | - |\n| Troll | |', 'no case called "Troll"'],
  [`| Case |\n| - |\n${'| row |\n'.repeat(50)}`, 'longer than a page'],
])('the PDF refuses what it would get wrong (%#)', (markdown, cause) => {
  expect(() => typeset(markdown)).toThrow(cause);
});
