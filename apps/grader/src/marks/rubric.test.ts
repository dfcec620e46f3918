import { expect, test } from 'vitest';
import { score } from './mark-sheet.js';
import { readRubric, writeRubric } from './rubric.js';

const USUAL = {
  points: { build: 10, pile: 20, ends: 70 },
  expected: { classes: ['Character'], files: ['.pdf'], forbidden: [] },
};
const read = (text, encoding = 'utf8') =>
  readRubric(Buffer.from(text, encoding), {
    rubric: USUAL,
    notRun: { rates: 'Only with --rates.' },
  });

test.each([
  ['build = 1\npile = 2.5'],
  ['title = "Week 4"\r\n\r\n[Points]\r\nBUILD = 1 # easy\r\nPile = "2.5"\r\nrates = 0'],
  ['\ufeffbuild = 1\rpile = 2.5', 'utf16le'],
])('%j replaces all the points', (text, encoding) => {
  expect(read(text, encoding)).toEqual({
    points: { build: 1, pile: 2.5, ends: 0 },
    expected: USUAL.expected,
  });
});

test('a list under [notes] replaces only its own kind', () => {
  const rubric = read('[notes]\nfiles = []\nforbidden = "goto"');
  expect(rubric).toEqual({
    points: USUAL.points,
    expected: { classes: ['Character'], files: [], forbidden: ['goto'] },
  });
  expect(read(writeRubric(rubric))).toEqual(rubric);
});

test.each([
  ['pyle = 1', '"pyle" is not a check. Use build, pile, ends or leaks.'],
  ['rates = 1', 'Only with --rates.'],
  ['pile = -1', 'The points for pile must be a number'],
  ['pile = nan', 'The points for pile must be a number'],
  ['pile = true', 'The points for pile must be a number'],
  ['pile = 2,5', '"pile = 2,5" is not TOML'],
  ['pile = 1\nPile = 2', '"pile" is given twice'],
  ['pile = 1\n[points]\npile = 2', '"pile" is given twice'],
  ['', 'No check is worth any points.'],
  ['points = 100', '"points" must be a heading'],
  ['[notes]\npile = 1', '"pile" does not go under [notes].'],
  ['[notes]\nfiles = [1]', 'Write files as a list of names in quotes'],
])('%j is refused', (text, message) => expect(() => read(text)).toThrow(message));

test.each([
  [{ build: 'pass', pile: 'pass', ends: 'fail' }, 0.3],
  [{ build: 'pass', pile: 'fail', ends: 'cannot-tell' }, 0.1],
  [{ build: 'pass', pile: 'cannot-tell', ends: 'fail' }, null],
  [{ build: 'fail' }, 0],
  [{ build: 'cannot-tell' }, null],
])('%j scores %s', (results, points) => {
  const checks = Object.entries(results).map(([id, result]) => ({ id, result }));
  expect(score(checks, read('build = 0.1\npile = 0.2'))).toEqual({ points, outOf: 0.3 });
});
