import { FIGHTER_TYPES } from '@parlor/tournament';
import { expect, test } from 'vitest';
import { chancesOf } from './chances.js';

const mirrored = (size) =>
  ['A', 'B'].flatMap((team) =>
    Array.from({ length: size }, (_, at) => ({ team, type: FIGHTER_TYPES[at % 5] })),
  );

test('short lineups get exact chances', () => {
  expect(chancesOf({ slots: mirrored(3) })).toEqual({
    each: [
      { result: 'A', chance: expect.closeTo(0.5, 9) },
      { result: 'tie', chance: 0 },
      { result: 'B', chance: expect.closeTo(0.5, 9) },
    ],
  });
});

test('long ones are simulated, with an interval round the truth', () => {
  const { each, runs } = chancesOf({ slots: mirrored(500) });
  const [low, high] = each[0].interval;
  expect(runs).toBe(50_000);
  expect([low < 0.5, high > 0.5, high - low < 0.01]).toEqual([true, true, true]);
});

test('an empty team gets the game’s own refusal', () => {
  expect(chancesOf({ slots: [{ team: 'A', type: 'Medusa' }] }).refusal).toMatch(
    /Team B has no fighters/,
  );
});
