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
const sourceIn = (name) => pathsIn(name).filter((path) => path.endsWith('.ts'));

describe.each(VARIANTS)('the zip of %s', (name) => {
  test('is one project, with the files that its README points to at the top of src/', () => {
    expect(pathsIn(name).filter((path) => /package\.json|pnpm|\\/.test(path))).toEqual([
      'package.json',
    ]);
    const links = textOf(name, 'README.md').match(/(?<=\]\()[^)]+/g);
    expect(links).toHaveLength(Object.keys(variantNamed(name).guide).length + 1);
    expect(links.filter((path) => !zips[name].has(path) || path.split('/').length > 2)).toEqual([]);
  });

  test('has just the source and the libraries that its main and its tests import', () => {
    const { dependencies, devDependencies } = JSON.parse(textOf(name, 'package.json'));
    const libraries = new Set();
    // A Set's loop also visits what is added along the way.
    const reached = new Set(sourceIn(name).filter((path) => /(\/main|\.test)\.ts$/.test(path)));
    for (const path of reached) {
      for (const { fileName } of ts.preProcessFile(textOf(name, path)).importedFiles) {
        if (fileName.startsWith('.'))
          reached.add(join(dirname(path), fileName.replace(/js$/, 'ts')));
        else if (!fileName.startsWith('node:'))
          libraries.add(/^(@[^/]+\/)?[^/]+/.exec(fileName)[0]);
      }
    }
    expect([...reached].sort()).toEqual(sourceIn(name).sort());
    expect([...libraries].filter((it) => !(it in devDependencies)).sort()).toEqual(
      Object.keys(dependencies),
    );
  });
});

test.each([
  ['circle-array', 45, /ring-node|jumanji|character/],
  ['circle-linked', 45, /jumanji|character/],
  ['jumanji', 115, /circle|character|simulat/],
  ['tournament', 115, /circle|jumanji|odds|simulat/],
])('the zip of %s has at most %i files, and nothing of another’s', (name, most, others) => {
  expect([...pathsIn(name), 'THIRD-PARTY-NOTICES.txt'].length).toBeLessThanOrEqual(most);
  expect(pathsIn(name).filter((path) => others.test(path))).toEqual([]);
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
