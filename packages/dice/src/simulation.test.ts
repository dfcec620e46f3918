import { expect, test } from 'vitest';
import { simulate } from './index.js';
import { seededDiceWithBits } from './seeded-dice.js';

const listingBlocks = {
  runsPerBlock: 10,
  play: (runs, dice) => [[runs, dice.bits()]],
  add: (first, second) => [...first, ...second],
};

test('block n rolls stream n, and the last block takes what is left', () => {
  expect(simulate(listingBlocks, { seed: 7, runs: 25 })).toEqual(
    [10, 10, 5].map((runs, stream) => [runs, seededDiceWithBits(7, stream).bits()]),
  );
});

test.each([0, 1.5, NaN, 1e10 + 1])('%d runs are refused', (runs) => {
  expect(() => simulate(listingBlocks, { seed: 7, runs })).toThrow('from 1 to 10000000000');
});
