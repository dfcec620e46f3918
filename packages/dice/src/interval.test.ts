import { expect, test } from 'vitest';
import { chanceInterval, meanInterval, meanOf, rollTotal, seededDice } from './index.js';

test('an outcome that never came, or always did, still has an interval with some width', () => {
  // With a count of 0, Wilson's upper end is z² / (n + z²).
  expect(chanceInterval(0, 100)).toEqual([0, expect.closeTo(3.8415 / 103.8415, 5)]);
  expect(chanceInterval(100, 100)).toEqual([expect.closeTo(100 / 103.8415, 5), 1]);
});

test('both intervals hold the true value about 95 times in 100', () => {
  const dice = seededDice(1);
  const held = { chance: 0, mean: 0 };
  const holds = ([low, high], value) => Number(low <= value && value <= high);
  for (let sample = 0; sample < 4000; sample++) {
    const counts = new Array(13).fill(0);
    for (let roll = 0; roll < 500; roll++) counts[rollTotal(dice, 2, 6)]++;
    held.chance += holds(chanceInterval(counts[7], 500), 1 / 6);
    held.mean += holds(meanInterval(counts), 7);
  }
  expect(Math.abs(held.chance / 4000 - 0.95)).toBeLessThan(0.015);
  expect(Math.abs(held.mean / 4000 - 0.95)).toBeLessThan(0.015);
});

test('a few values have a mean and no interval', () => {
  expect([meanOf([0, 1, 0, 3]), meanInterval([0, 1, 0, 3])]).toEqual([2.5, undefined]);
});
