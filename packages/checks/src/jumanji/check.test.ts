import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runnerOf, troubleIn } from '../../test/console-runner.js';
import { anyStyle, jumanjiStudent, VARIATIONS } from '../../test/jumanji-student.js';
import { JUMANJI_CHECKER } from './index.js';

const check = (student, options) =>
  JUMANJI_CHECKER.check(runnerOf(jumanjiStudent(student), options), { seed: 1, timeout: 5 });

const FAULTS = [
  ['three-players', 'players'],
  ['shared-colour', 'players'],
  ['six-rhinos', 'paths'],
  ['space-42', 'paths'],
  ['first-name-only', 'names'],
  ['sentinel-is-a-card', 'deck'],
  ['drops-last-card', 'deck'],
  ['first-word-only', 'deck'],
  ['unshuffled', 'deck'],
  ['two-rounds', 'turns'],
  ['any-card', 'turns'],
  ['no-reshuffle', 'turns'],
  ['runs-out', 'turns'],
  ['next-space', 'turns'],
  ['hangs-on-empty-deck', 'turns', 'ends'],
];

test.each(FAULTS)(
  'the fault %s fails %s and no other check, in any style',
  async (fault, ...trouble) => {
    await fc.assert(
      fc.asyncProperty(anyStyle, async (style) => {
        // The assignment has the card after the move. Before it, a turn that is cut off is hard to place.
        const isCardFirst = style.isCardFirst && !/sentinel|runs-out|empty-deck/.test(fault);
        expect(troubleIn(await check({ ...style, isCardFirst, fault }))).toEqual(trouble);
      }),
      { numRuns: 3 },
    );
  },
);

test.each([
  ['rolls-from-0', /It rolled a 0/],
  ['rolls-to-8', /It rolled a [78]/],
  ['rolls-to-5', /its die never showed 6/],
  ['seven-faces', /rescue die never showed "hourglass"/],
  ['no-rescue', /no rescue but the card’s own/],
  ['never-matches', /says the same/],
  ['inverted', /calls a match .* a miss/],
])('the fault %s fails dice alone, in two wordings', async (fault, reason) => {
  for (const at of [0, 1]) {
    const report = await check({
      fault,
      move: VARIATIONS.move[at],
      rescue: VARIATIONS.rescue[2 * at],
    });
    expect(troubleIn(report)).toEqual(['dice']);
    expect(report.checks.find(({ id }) => id === 'dice').reason).toMatch(reason);
  }
});

test.each(['no-reshuffle', 'runs-out'])(
  'the fault %s is called a missing reshuffle',
  async (fault) => {
    expect((await check({ fault })).checks.find(({ id }) => id === 'turns').reason).toMatch(
      /ran out.*reshuffled/,
    );
  },
);

test('a driver that never seeds is not failed for a face that its few rolls lack', async () => {
  const run = runnerOf((print, files) => jumanjiStudent({ fault: 'rolls-to-5' })(print, files));
  const report = await JUMANJI_CHECKER.check(run, { seed: 1, timeout: 5 });
  expect([troubleIn(report), report.notes]).toEqual([[], [expect.stringContaining('Seed them')]]);
});

test('a right driver passes in any style, whether or not it is seen to be waiting', async () => {
  await fc.assert(
    fc.asyncProperty(anyStyle, fc.nat(), fc.boolean(), async (style, seed, isBlind) => {
      expect(troubleIn(await check({ ...style, seed }, { isBlind }))).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

test.each([
  ['a sentinel in a heading', 'The deck:', 'The deck, read up to the -1:'],
  [
    'a position just after the die',
    /rolled a (\d) and is on space (\d+)/g,
    'rolls the die and lands on $2 (a $1)',
  ],
  ['the range of the die', /rolled a/g, 'rolls the die (1 to 6):'],
  [
    'the kind of die and no position',
    /rolled a (\d) and is on space \d+/g,
    'rolls the 6-sided die: $1, and finds',
  ],
  ['a d6', /rolled a (\d) and is on space \d+/g, 'rolls a d6 and gets $1, and finds'],
  ['an arrow to its position', /rolled a (\d) and is on space/g, '0 ->'],
  ['a face in its own spelling', /shows saber/g, 'shows Sabre'],
  ['a number in a heading', /path:/g, 'Path of 42 jungle spaces:'],
  ['the jungle after each card', /The rescue die/g, 'Deep in the jungle, the rescue die'],
])('a right driver with %s passes', async (_name, usual, own) => {
  const run = runnerOf((print, files) =>
    jumanjiStudent()((text) => print(text.replace(usual, own)), files),
  );
  expect(troubleIn(await JUMANJI_CHECKER.check(run, { seed: 1, timeout: 5 }))).toEqual([]);
});

test.each([
  ['before its deck', /The deck:/, 1, ['(deck)', '(turns)', '(dice)', 'ends']],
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

test('a path that can be read in two ways is held to neither alone', async () => {
  const path = (spaces) =>
    `lives=3 | ${spaces.flatMap((it, at) => (it === 'blank' ? [] : `${it}@${at}`)).join(' ')}\n`;
  expect(troubleIn(await check({ path }))).toEqual([]);
});

test('a spelling that was taken is kept after a refusal', async () => {
  expect(troubleIn(await check({ colours: 'capitals' }))).toEqual([]);
});

test('a driver whose paths cannot be read is not blamed', async () => {
  const path = (spaces) => `${spaces.map(([initial]) => initial).join('')}\n`;
  expect(troubleIn(await check({ path }))).toEqual(['paths?', 'turns?']);
});
