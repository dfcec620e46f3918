import { expect, test } from 'vitest';
import { HouseRules } from '../index.js';
import { Barbarian, describeAssumptions } from '../index.js';

test('the recovery rule names the die that a winner rolls', () => {
  const rolled = [];
  new Barbarian('Conan', 'A').recover({ roll: (sides) => rolled.push(sides) });
  expect(rolled).toEqual([10]);
  expect(describeAssumptions(new HouseRules())).toContain(
    'A winner regains d10 tenths of the missing strength, rounded up.',
  );
});
