import { seededDice } from '@parlor/dice';
import { expect, test } from 'vitest';
import { runnerOf } from '../test/console-runner.js';
import { checking } from './checker.js';

function* listening() {
  return { said: (yield { kind: 'listen' }).output };
}

/** Runs a program that prints one roll three times over. */
const reportOn = (rollWith, seed = 1, more = {}) =>
  checking(async (run) => {
    const notes = [];
    while (notes.length < 3) notes.push((await run(listening(), { timeout: 5 })).said);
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
  expect(again.notes).toEqual(first.notes);
  expect(new Set([...first.notes, ...other.notes]).size).toBe(6);
});

test('a program that does not follow its seed is not repeatable', async () => {
  let rolls = 0;
  expect((await reportOn(() => rolls++)).repeatable).toBe(false);
});

test('nor is a check that ran out of time', async () => {
  expect((await reportOn(bySeed, 1, { ranOutOfTime: true })).repeatable).toBe(false);
});

test('a note says when the dice are never seeded, if any were rolled', async () => {
  const notesOf = async (rollWith, hasRolled) =>
    (await reportOn(rollWith, 1, { hasRolled })).notes.slice(3);
  expect(await notesOf(() => 4, true)).toEqual([expect.stringContaining('Seed them')]);
  expect([await notesOf(bySeed, true), await notesOf(() => 4, false)]).toEqual([[], []]);
});

test('any run can be shown whole', async () => {
  const { showRun, notes } = await reportOn(bySeed);
  expect([showRun(2), showRun(4)]).toEqual([notes[1], undefined]);
});
