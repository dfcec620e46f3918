import { expect, test } from 'vitest';
import { rollTotal } from './dice.js';
import { scriptedDice } from './scripted-dice.js';

test('rolls the script in order, then throws', () => {
  const dice = scriptedDice([6, 1, 3]);
  expect([dice.roll(6), rollTotal(dice, 2, 6)]).toEqual([6, 4]);
  dice.assertSpent();
  expect(() => dice.roll(8)).toThrow('ran out at roll 4, a d8');
});

test('throws on a face that the die lacks', () => {
  expect(() => scriptedDice([7]).roll(6)).toThrow('cannot show 7');
});

test('reports rolls left over', () => {
  expect(() => scriptedDice([2, 5]).assertSpent()).toThrow('left over: 2, 5');
});
