import { expect, test } from 'vitest';
import { everyOutcome } from './every-outcome.js';

test('follows rolls that depend on earlier ones', () => {
  const outcomes = everyOutcome((dice) => (dice.roll(2) === 1 ? 'miss' : dice.roll(3)));
  expect([...outcomes]).toEqual([
    ['miss', 1 / 2],
    [1, 1 / 6],
    [2, 1 / 6],
    [3, 1 / 6],
  ]);
});

test('a run with no rolls is certain', () => {
  expect([...everyOutcome(() => 'sure')]).toEqual([['sure', 1]]);
});

test.each([1, 2])('refuses a run that rolls again on every %i', (again) => {
  const endless = (dice) => {
    while (dice.roll(2) === again);
  };
  expect(() => [...everyOutcome(endless)]).toThrow('cannot be listed');
});

test('refuses a run that remembers earlier runs', () => {
  let sides = 2;
  expect(() => [...everyOutcome((dice) => dice.roll(sides++))]).toThrow('more than its dice');
});
