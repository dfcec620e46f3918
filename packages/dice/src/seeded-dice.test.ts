import { expect, test } from 'vitest';
import { seededDice, seededDiceWithBits } from './seeded-dice.js';

const rolls = (dice, sides, count) => Array.from({ length: count }, () => dice.roll(sides));

// From the same algorithms written in C. Changing any of these changes every seeded game.
test.each([
  [0, 0, 4294967296, [3737715806, 2584255862, 2876756835, 3286328326]],
  [1, 0, 6, [5, 6, 2, 6, 5, 4, 4, 1, 6, 3, 5, 6]],
  [1, 1, 6, [5, 5, 5, 6, 2, 3, 4, 2, 3, 4, 2, 6]],
  [4294967295, 4294967295, 20, [17, 15, 17, 20, 20, 17, 5, 11]],
  [7, 0, 3000000000, [1801096770, 1554325925, 2992800843, 2077056967, 1036808552, 318019495]],
])('seed %i, stream %i rolls its frozen d%i sequence', (seed, stream, sides, frozen) => {
  expect(rolls(seededDice(seed, stream), sides, frozen.length)).toEqual(frozen);
});

test('the first rolls of neighbouring seeds are unrelated', () => {
  const pairs = new Array(36).fill(0);
  for (let seed = 0; seed < 7200; seed += 2) {
    pairs[(seededDice(seed).roll(6) - 1) * 6 + seededDice(seed + 1).roll(6) - 1]++;
  }
  const chiSquared = pairs.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  expect(chiSquared).toBeLessThan(66.6); // 35 degrees of freedom, p = 0.001
});

test('a die that does not divide 2^32 is still fair', () => {
  // Without rejection, the lowest third of this die would come up half of the time.
  const low = rolls(seededDice(1), 3 * 2 ** 30, 30_000).filter((face) => face <= 2 ** 30);
  expect(low.length / 30_000).toBeCloseTo(1 / 3, 1.7);
});

test.each([-1, 1.5, 2 ** 32, NaN])('%d is neither a seed nor a stream', (bad) => {
  expect(() => seededDice(bad)).toThrow(/A seed is/);
  expect(() => seededDice(0, bad)).toThrow(/A stream is/);
});

test.each([0, 2.5, 2 ** 32 + 1, NaN])('no die has %d sides', (sides) => {
  expect(() => seededDice(0).roll(sides)).toThrow(RangeError);
});

test('bits are the rolls of a die with 2^32 sides', () => {
  const [quick, slow] = [seededDiceWithBits(3, 0), seededDice(3)];
  for (let at = 0; at < 100; at++) expect(quick.bits()).toBe(slow.roll(2 ** 32) - 1);
});
