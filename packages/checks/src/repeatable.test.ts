import { seededDice } from '@parlor/dice';
import { expect, test } from 'vitest';
import { runnerOf } from '../test/console-runner.js';
import { repeatably } from './repeatable.js';

function* listening() {
  return (yield { kind: 'listen' }).output;
}

/** Runs a program that prints one roll three times over. */
const reportOn = (rollWith, seed = 1, more = {}) =>
  repeatably(async (run) => {
    const notes = [];
    while (notes.length < 3) notes.push(await run(listening(), { timeout: 5 }));
    return { checks: [], notes, ...more };
  })(
    (interaction, options) =>
      runnerOf(function* (print) {
        yield print(`${rollWith(options.seed)}`);
      })(interaction, options),
    { seed, timeout: 5 },
  );
const bySeed = (seed) => seededDice(seed).roll(1e6);

test('each run has a seed of its own, which follows the check’s', async () => {
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => reportOn(bySeed, seed)));
  expect(first.repeatable).toBe(true);
  expect(again).toEqual(first);
  expect(new Set([...first.notes, ...other.notes]).size).toBe(6);
});

test('a program that does not follow its seed is not repeatable', async () => {
  let rolls = 0;
  expect((await reportOn(() => rolls++)).repeatable).toBe(false);
});

test('nor is a check that ran out of time', async () => {
  expect((await reportOn(bySeed, 1, { ranOutOfTime: true })).repeatable).toBe(false);
});
