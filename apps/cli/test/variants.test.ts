import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { mainOf, packagesOf } from '../build/variants.js';
import { inRepo, parlor } from './helpers/run.js';
import { runMain } from './helpers/run-main.js';

const fromSource = (variant, ...rest) => runMain(pathToFileURL(mainOf(variant)), ...rest);
const SCRIPT = 'ADD X\nADD Y\nplya\nPLAYROUND\nQUIT\nPLAY\n';

test.each([
  ['circle-array', [], ['circle'], SCRIPT],
  ['circle-linked', [], ['circle'], SCRIPT],
  ['jumanji', ['--seed', '1'], ['jumanji', 'demo'], '\n'.repeat(8)],
  ['tournament', ['--seed', '1'], ['tournament'], '1\n1\n1\n1\n\n2\n\ny\n2\n'],
])('the main of %s runs from source as parlor does', (variant, flags, command, input) => {
  const result = fromSource(variant, flags, input);
  expect(result).toEqual({ ...parlor([...command, ...flags], input), status: 0 });
});

test('the two circle mains differ only in the list that they import', () => {
  const [array, linked] = ['circle-array', 'circle-linked'].map((name) =>
    readFileSync(mainOf(name), 'utf8'),
  );
  expect(array.replace('@parlor/circle-array', '@parlor/circle-linked')).toBe(linked);
});

test.each([
  ['circle-array', ['circle-array', 'circle-game']],
  ['circle-linked', ['circle-game', 'circle-linked']],
  ['jumanji', ['jumanji']],
  ['tournament', ['tournament']],
])('building %s takes no other game or list', async (variant, expected) => {
  const names = (await packagesOf(variant)).map((name) => name.replace('@parlor/', ''));
  expect(
    names.filter((name) => !['dice', 'delimited', 'input', 'transducer'].includes(name)).sort(),
  ).toEqual(expected);
});

test('a variant simulates on threads from source too', () => {
  const flags = [
    'simulate',
    '--lineup',
    inRepo('examples/five-a-side.csv'),
    '--seed',
    '1',
    '--threads',
    '2',
  ];
  const result = fromSource('tournament', flags);
  expect(result).toEqual({ ...parlor(['tournament', ...flags]), status: 0 });
});
