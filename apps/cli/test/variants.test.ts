import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { mainOf, packagesOf } from '../build/variants.js';
import { runMain } from './helpers/run-main.js';
import { parlor } from './helpers/run.js';

// The other mains are the very commands that parlor has. Each has a test beside it.
test('the plain circle main replies as parlor does', () => {
  const script = 'ADD X\nADD Y\nplya\nADD \u200b\nPLAYROUND\nQUIT\nPLAY\n';
  const result = runMain(pathToFileURL(mainOf('circle-linked')), [], script);
  expect(result).toEqual({ ...parlor(['circle'], script), status: 0 });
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
