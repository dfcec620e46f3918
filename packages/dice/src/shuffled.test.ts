import { expect, test } from 'vitest';
import { everyOutcome } from './every-outcome.js';
import { shuffled } from './shuffled.js';

test('each of the 120 orders of five items comes from exactly one fall of the dice', () => {
  const items = Object.freeze([...'abcde']);
  const outcomes = [...everyOutcome((dice) => shuffled(items, dice).join(''))];
  expect(new Set(outcomes.map(([order]) => order)).size).toBe(120);
  for (const [order, chance] of outcomes) {
    expect([...order].sort()).toEqual(items);
    expect(chance).toBeCloseTo(1 / 120, 15);
  }
});
