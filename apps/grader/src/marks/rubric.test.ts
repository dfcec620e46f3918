import { expect, test } from 'vitest';
import { printRubric } from '../reports/printed-rubric.js';
import { readRubric } from './rubric.js';

const USUAL = {
  points: { build: 10, pile: 20, ends: 60 },
  byHand: [{ name: 'style', worth: 10 }],
  latePercent: 0,
  expected: { classes: ['Character'], files: ['.pdf'], forbidden: [] },
};
const ASSIGNMENT = {
  rubric: USUAL,
  impliedPoints: { build: 40, pile: 60 },
  checker: { checks: ['pile', 'ends'].map((id) => ({ id, tests: `It does ${id}.` })) },
  notRun: { rates: 'Only with --rates.' },
};
const read = (text, encoding = 'utf8') => readRubric(Buffer.from(text, encoding), ASSIGNMENT);

test.each([
  ['build = 1\npile = 2.5'],
  ['title = "Week 4"\r\n\r\n[Points]\r\nBUILD = 1 # easy\r\nPile = "2.5"\r\nrates = 0'],
  ['\ufeffbuild = 1\rpile = 2.5', 'utf16le'],
])('%j replaces all the points, those by hand too', (text, encoding) => {
  expect(read(text, encoding)).toEqual({
    ...USUAL,
    points: { build: 1, pile: 2.5, ends: 0 },
    byHand: [],
  });
});

test('[notes] alone marks the checks as it always has, and a list replaces only its own kind', () => {
  const rubric = read('[notes]\nfiles = []\nforbidden = "goto"');
  expect(rubric).toEqual({
    ...USUAL,
    points: { build: 40, pile: 60, ends: 0 },
    byHand: [],
    expected: { classes: ['Character'], files: [], forbidden: ['goto'] },
  });
});

test('a late penalty alone leaves the points as they are', () => {
  expect(read('[Late]\nPercent = 12.5')).toEqual({ ...USUAL, latePercent: 12.5 });
});

test('parts keep their names and their order, and a printed rubric reads back', () => {
  const rubric = read(
    'pile = 1\n[By-Hand]\n"Test plan" = 2.5\nconstructor = 1\nunused = 0\n[late]\npercent = 10',
  );
  expect(rubric.byHand).toEqual([
    { name: 'Test plan', worth: 2.5 },
    { name: 'constructor', worth: 1 },
  ]);
  for (const it of [rubric, USUAL]) expect(read(printRubric(it, ASSIGNMENT))).toEqual(it);
  expect(printRubric(USUAL, ASSIGNMENT)).toContain('# It does pile.\npile = 20\n');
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
  ['[by_hand]\nPile = 1', '"Pile" cannot go under [by_hand]'],
  ['[by_hand]\nrates = 1', '"rates" cannot go under [by_hand]'],
  ['[by_hand]\ncomment = 1', '"comment" cannot go under [by_hand]'],
  ['[by_hand]\nstyle = 1\nStyle = 2', '"style" is given twice'],
  ['[by_hand]\nstyle = -1', 'The points for style must be a number'],
  ['[by_hand]\n"" = 1', 'A part’s name must have 1 to 60 characters'],
  ['pile = 1\n[late]\npercent = 101', 'Under [late], write a number from 0 to 100'],
  ['pile = 1\n[late]\nper_day = 5', 'Under [late], write a number from 0 to 100'],
  ['[notes]\npile = 1', '"pile" does not go under [notes].'],
  ['[notes]\nfiles = [1]', 'Write files as a list of names in quotes'],
])('%j is refused', (text, message) => expect(() => read(text)).toThrow(message));
