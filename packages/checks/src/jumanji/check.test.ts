import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runnerOf, troubleIn } from '../../test/console-runner.js';
import { anyStyle, jumanjiStudent } from '../../test/jumanji-student.js';
import { JUMANJI_CHECKER } from './index.js';

const check = (student, options) =>
  JUMANJI_CHECKER.check(runnerOf(jumanjiStudent(student), options), { seed: 1, timeout: 5 });

const FAULTS = [
  ['three-players', 'players'],
  ['shared-colour', 'players'],
  ['six-rhinos', 'paths'],
  ['space-42', 'paths'],
  ['sentinel-is-a-card', 'deck', 'turns?'],
  ['drops-last-card', 'deck'],
  ['first-word-only', 'deck'],
  ['unshuffled', 'deck'],
  ['two-rounds', 'turns'],
  ['any-card', 'turns'],
  ['no-reshuffle', 'turns'],
  ['next-space', 'turns'],
  ['hangs-on-empty-deck', 'ends'],
];

test.each(FAULTS)(
  'the fault %s fails %s and no other check, in any style',
  async (fault, ...trouble) => {
    await fc.assert(
      fc.asyncProperty(anyStyle, async (style) => {
        expect(troubleIn(await check({ ...style, fault }))).toEqual(trouble);
      }),
      { numRuns: 5 },
    );
  },
);

test('a right driver passes in any style, whether or not it is seen to be waiting', async () => {
  await fc.assert(
    fc.asyncProperty(anyStyle, fc.nat(), fc.boolean(), async (style, seed, isBlind) => {
      expect(troubleIn(await check({ ...style, seed }, { isBlind }))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['a sentinel in a heading', 'The deck:', 'The deck, read up to the -1:'],
  ['a number in a heading', /path:/g, 'Path of 42 jungle spaces:'],
  ['the jungle after each card', /The rescue die/g, 'Deep in the jungle, the rescue die'],
])('a right driver with %s passes', async (_name, usual, own) => {
  const run = runnerOf((print, files) =>
    jumanjiStudent()((text) => print(text.replace(usual, own)), files),
  );
  expect(troubleIn(await JUMANJI_CHECKER.check(run, { seed: 1, timeout: 5 }))).toEqual([]);
});

test.each([
  ['before its deck', /The deck:/, 1, ['(deck)', '(turns)', 'ends']],
  ['in its second turn', /The rescue die/, 2, ['(turns)', 'ends']],
  ['after its last turn', /The rescue die/, 12, ['ends']],
])(
  'a driver that crashes %s keeps the points for what it had printed',
  async (_, text, times, trouble) => {
    const run = runnerOf((print, files) => {
      let seen = 0;
      return jumanjiStudent()((printed) => {
        const isFatal = text.test(printed) && ++seen === times;
        print(isFatal && times === 1 ? printed.split(text)[0] : printed);
        if (isFatal) throw new Error('Boom');
      }, files);
    });
    expect(troubleIn(await JUMANJI_CHECKER.check(run, { seed: 1, timeout: 5 }))).toEqual(trouble);
  },
);

test('a driver that reads its input to the end passes', async () => {
  const run = runnerOf(function* (print, files) {
    yield* jumanjiStudent()(print, files);
    while ((yield) !== undefined);
  });
  expect(troubleIn(await JUMANJI_CHECKER.check(run, { seed: 1, timeout: 5 }))).toEqual([]);
});

test.each([
  [
    'one prompt for all the names',
    (text) =>
      text.replace(/Name of player (\d): /, (_, nth) =>
        nth === '1' ? 'Enter the four names:\n' : '',
      ),
  ],
  [
    'a colour asked like a yes or no',
    (text) => text.replace(/Game piece .*/, 'Is your token red, green, blue or orange?'),
  ],
])('a driver with %s passes', async (_, reword) => {
  const run = runnerOf((print, files) =>
    jumanjiStudent({ order: 'names first' })((text) => print(reword(text)), files),
  );
  expect(troubleIn(await JUMANJI_CHECKER.check(run, { seed: 1, timeout: 5 }))).toEqual([]);
});

test('a driver whose paths cannot be read is not blamed', async () => {
  const path = (spaces) => `${spaces.map(([initial]) => initial).join('')}\n`;
  expect(troubleIn(await check({ path }))).toEqual(['paths?', 'turns?']);
});
