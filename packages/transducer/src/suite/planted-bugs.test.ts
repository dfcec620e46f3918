import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPromise, PROMISES } from './describe-game.js';

// Shrinking a failure that is expected would only take time.
fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true });

let sharedBetweenGames = 0;

/** Roll a die until the total passes 30, with at most one bug. */
function gameWith(bug) {
  const create = (_options, dice) => {
    const die = dice(0);
    let [total, hiddenBonus] = [0, 0];
    const isOver = () => total > 30 && bug !== 'never ends';
    return {
      start: () => [],
      get view() {
        return total;
      },
      get question() {
        return isOver()
          ? undefined
          : { kind: 'roll', text: '?', help: '', choices: ['roll'], mayEnd: false };
      },
      send(line) {
        if (isOver() && bug === 'starts again') total = 0;
        if (line === 'roll' && !isOver()) {
          total += die.roll(6) + hiddenBonus;
          return {
            kind: 'accepted',
            events: [bug === 'shares state' ? sharedBetweenGames++ : total],
          };
        }
        if (bug === 'throws on a long line' && line.length > 4096) throw new RangeError();
        if (bug === 'rolls for a refusal') die.roll(6);
        if (bug === 'remembers a refusal') hiddenBonus++;
        return { kind: 'refused', error: bug === 'echoes raw input' ? line : 'No.' };
      },
    };
  };
  return { definition: { create, describe: String }, options: {} };
}

test.each(Object.entries(PROMISES))('a game with no bug keeps: %s', (_words, promise) => {
  expect(() => checkPromise(gameWith(), promise)).not.toThrow();
});

test.each([
  ['shares state', 'the same seed and lines give the same text'],
  ['throws on a long line', 'no line throws, or gets unsafe text back'],
  ['echoes raw input', 'no line throws, or gets unsafe text back'],
  ['rolls for a refusal', 'a refused line changes nothing and uses no dice'],
  ['remembers a refusal', 'a refused line changes nothing and uses no dice'],
  ['starts again', 'a finished game stays finished'],
  ['never ends', 'a finished game stays finished'],
])('a game that %s breaks: %s', (bug, words) => {
  expect(() => checkPromise(gameWith(bug), PROMISES[words])).toThrow(
    /Property failed|reaches the end/,
  );
});
