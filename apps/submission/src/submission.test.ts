import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf } from './contents.js';
import { typeset } from './reflection/reflection-pdf.js';
import { describeResult } from './reflection/test-results.js';
import { filesIn, ROOT } from './repository.js';
import { VARIANTS } from './variants.js';

const foldersUnder = (parent, files) =>
  [
    ...new Set(
      files
        .filter((path) => path.startsWith(parent))
        .map((path) => path.slice(parent.length).split('/')[0]),
    ),
  ].sort();

test('every variant has a submission', () => {
  expect([...VARIANTS.keys()]).toEqual(
    foldersUnder('apps/cli/src/variants/', filesIn('apps/cli/src')),
  );
});

test.each([
  ['circle-array', ['circle-array', 'circle-contract', 'circle-game']],
  ['circle-linked', ['circle-contract', 'circle-game', 'circle-linked']],
  ['jumanji', ['jumanji']],
  ['tournament', ['tournament']],
])('%s takes its own main and packages, and no other’s', (name, own) => {
  const { files } = contentsOf(name);
  expect(foldersUnder('packages/', files)).toEqual(
    [...own, 'delimited', 'dice', 'transducer'].sort(),
  );
  expect(foldersUnder('apps/cli/src/variants/', files)).toEqual([name]);
  expect(files.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  expect(files.filter((path) => path.includes('\\'))).toEqual([]);
  expect(files).toEqual(expect.arrayContaining(Object.keys(VARIANTS.get(name).guide)));
});

test('a result comes from the run, and a case with no test is an error', () => {
  const results = [
    { fullName: 'Mob at 12', status: 'passed' },
    { fullName: 'Mob at 4', status: 'failed' },
    { fullName: 'Glare', status: 'passed' },
  ];
  expect(describeResult(['Glare', 'at 12'], results)).toBe('Passed 2 of 2');
  expect(describeResult(['Mob'], results)).toBe('FAILED 1 of 2');
  expect(() => describeResult(['Glare', 'Charm'], results)).toThrow('"Charm"');
});

test.each([
  ['> a quotation', 'blockquote'],
  ['a → b', 'no "→"'],
  [`| Case |\n| - |\n${'| row |\n'.repeat(50)}`, 'longer than a page'],
])('the PDF refuses what it would get wrong (%#)', (markdown, cause) => {
  expect(() => typeset(markdown, [])).toThrow(cause);
});
