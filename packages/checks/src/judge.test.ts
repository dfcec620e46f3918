import { expect, test } from 'vitest';
import { cutShort, fault, inEach, right, unreadable } from './check.js';
import { judge, judgeObstacle } from './judge.js';

const ENDINGS = {
  exited: { kind: 'exited' },
  lost: { kind: 'lost' },
  ...Object.fromEntries(
    ['crashed', 'hung', 'flooded', 'slow'].map((kind) => [kind, { kind, reason: 'So it did.' }]),
  ),
};

/** A run that printed one line. `shows` is what the check below will see in it, if it got so far. */
const trial = (
  ending,
  { shows, printed = 'Round 1', answers = [undefined], doubts = [], ...more } = {},
) => ({
  transcript: {
    exchanges: answers.map((answer) => ({ answer, printed, errors: '', seconds: 0 })),
    ending: ENDINGS[ending],
    ...more,
  },
  end: ending === 'exited' ? 'finished' : 'cut short',
  doubts,
  shows,
});

const PILE = {
  id: 'pile',
  tests: 'It is right.',
  needs: (it) => !!it.shows,
  observe: inEach((it) => it.shows),
};
const SURE = { line: '2', meaning: 'size', prompt: 'How many?', isGuess: false };
const GUESS = { line: '', meaning: 'enter', prompt: 'Speed:', isGuess: true };
const pileOf = (...trials) => judge([PILE], trials)[0];
const [RIGHT, FAULT, UNREADABLE] = [right(), fault('Wrong.', 'its lines'), unreadable('Odd.')];

test.each([
  ['seen to be right', 'pass', trial('exited', { shows: RIGHT }), trial('crashed')],
  [
    'a fault in one run',
    'fail',
    trial('exited', { shows: RIGHT }),
    trial('exited', { shows: FAULT }),
  ],
  [
    'a fault that follows a guess',
    'cannot-tell',
    trial('exited', { shows: FAULT, doubts: ['answers'] }),
  ],
  [
    'a fault that no guess explains',
    'fail',
    trial('exited', { shows: { ...FAULT, restsOn: ['offers'] }, doubts: ['answers'] }),
  ],
  [
    'one run that cannot be read',
    'cannot-tell',
    trial('exited', { shows: RIGHT }),
    trial('exited', { shows: UNREADABLE }),
  ],
  [
    'the same among many that are right',
    'pass',
    ...Array(4).fill(trial('exited', { shows: RIGHT })),
    trial('exited', { shows: UNREADABLE }),
  ],
  ['no evidence', 'cannot-tell', trial('exited')],
  ['no evidence, though only one run crashed', 'cannot-tell', trial('crashed'), trial('exited')],
  [
    'every run ended by its own fault',
    'fail after ends',
    trial('crashed'),
    trial('hung'),
    trial('flooded'),
  ],
  ['a crash, and a run in which we were lost', 'cannot-tell', trial('crashed'), trial('lost')],
  ['a crash that follows a guess', 'cannot-tell', trial('crashed', { doubts: ['answers'] })],
  ['a crash at a guessed Enter', 'cannot-tell', trial('crashed', { answers: [GUESS] })],
  [
    'the same, if it once went on from there',
    'fail after ends',
    trial('crashed', { answers: [GUESS, GUESS] }),
  ],
  [
    'a silent crash at an answer that it never took',
    'cannot-tell',
    trial('crashed', { answers: [SURE], printed: '' }),
  ],
  ['a crash well after such an answer', 'fail after ends', trial('crashed', { answers: [SURE] })],
  ['a hang at what may be a prompt', 'cannot-tell', trial('hung', { printed: 'Name: ' })],
  [
    'the same once it has all its input',
    'fail after ends',
    trial('hung', { printed: 'Name: ', wasInputClosed: true }),
  ],
  ['a program that may only be sleeping', 'cannot-tell', trial('slow')],
])('%s is %s', (_, expected, ...trials) => {
  const { result, after } = pileOf(...trials);
  expect(after ? `${result} after ${after}` : result).toBe(expected);
});

test('a pass says what was tested, and a failure gives its own reason and lines', () => {
  expect([
    pileOf(trial('exited', { shows: RIGHT })),
    pileOf(trial('exited', { shows: FAULT })),
  ]).toEqual([
    { id: 'pile', result: 'pass', reason: 'It is right.', evidence: '' },
    { id: 'pile', result: 'fail', reason: 'Wrong.', evidence: 'its lines' },
  ]);
});

test('a crash fails `ends` itself, with the program’s last words', () => {
  expect(judge([{ ...PILE, id: 'ends' }], [trial('crashed', { shows: cutShort() })])).toEqual([
    {
      id: 'ends',
      result: 'fail',
      reason: 'The program crashed. So it did.',
      evidence: 'It ended like this:\n  | Round 1',
    },
  ]);
});

test('a check that is skipped after a fault keeps its points, unless nothing passed', () => {
  const seeing = (id, seen) => ({ id, needs: () => true, observe: () => [seen] });
  const mixed = { id: 'mixed', needs: () => false, isSkippedAfterFault: true };
  const mixedAfter = (first) =>
    judge([seeing('a', first), seeing('b', FAULT), mixed], [trial('exited')])[2];
  expect(mixedAfter(RIGHT)).toMatchObject({ result: 'pass', after: 'b' });
  expect(mixedAfter(FAULT).result).toBe('cannot-tell');
});

test('only its own code keeps a program from its points', () => {
  const results = ['does not build', 'missing tool', 'unreadable hand-in'].map(
    (it) => judgeObstacle('build', it, '').result,
  );
  expect(results).toEqual(['fail', 'cannot-tell', 'cannot-tell']);
});
