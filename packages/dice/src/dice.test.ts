import { expect, test } from 'vitest';
import { rollTotal } from './dice.js';

test('dice that keep a total of their own are still rolled one by one', () => {
  const dice = { total: 0, roll: (sides) => ((dice.total += sides), sides) };
  expect([rollTotal(dice, 3, 6), dice.total]).toEqual([18, 18]);
});
