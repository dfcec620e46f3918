import { seededDice } from '@parlor/dice';
import { expect, test } from 'vitest';
import { Path, Player } from './index.js';

const newPlayer = () => new Player('Todd', 'green', Path.random(seededDice(1)));

test('a player starts with 3 lives, and prints on one line', () => {
  expect(String(newPlayer())).toBe('Todd (green): 3 lives, on space 0');
});

test('a move stops at either end of the path', () => {
  const player = newPlayer();
  const positions = [5, -2, -9, 40, 6, -1].map((spaces) => {
    player.move(spaces);
    return player.path.position;
  });
  expect(positions).toEqual([5, 3, 0, 40, 41, 40]);
  expect(() => player.move(NaN)).toThrow('whole number');
});

test.each([
  ['name', ' ', 'A name'],
  ['color', 'purple', 'red, green, blue or orange'],
  ['lives', -1, '0 or more'],
  ['lives', 1.5, 'whole number'],
])('%s cannot be %j', (field, value, message) => {
  const player = newPlayer();
  expect(() => (player[field] = value)).toThrow(message);
  expect(player.toJSON()).toEqual(newPlayer().toJSON());
});
