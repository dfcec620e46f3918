import { scriptedDice } from '@parlor/dice';
import { expect, test } from 'vitest';
import { Card, rollRescueDie } from './index.js';

const DATA = { spaces: 3, riddle: 'I buzz.', danger: 'a bee', rescue: 'racquet' };

test('a card prints everything on one line', () => {
  expect(String(new Card(DATA))).toBe('Move 3 | I buzz. | Danger: a bee | Rescue: racquet');
});

test('setters take values up to the limits, counted in characters', () => {
  const limits = {
    spaces: 99,
    riddle: 'é'.repeat(128),
    danger: '🦏'.repeat(25),
    rescue: 'hourglass',
  };
  expect(Object.assign(new Card(DATA), limits).toJSON()).toEqual(limits);
});

test.each([
  ['spaces', 0],
  ['spaces', 100],
  ['spaces', 1.5],
  ['riddle', ''],
  ['riddle', 'a'.repeat(129)],
  ['riddle', 'two\nlines'],
  ['danger', 'a'.repeat(26)],
  ['rescue', 'ladder'],
])('a bad %s is refused, and the card stays as it was (%#)', (field, value) => {
  const card = new Card(DATA);
  expect(() => (card[field] = value)).toThrow(`The ${field}`);
  expect(card.toJSON()).toEqual(DATA);
  expect(() => new Card({ ...DATA, [field]: value })).toThrow(`The ${field}`);
});

test('the rescue die has the assignment’s eight faces', () => {
  const dice = scriptedDice([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(Array.from({ length: 8 }, () => rollRescueDie(dice)).join()).toBe(
    'axe,die,open door,racquet,raft,rope,saber,hourglass',
  );
  expect(() => rollRescueDie(dice)).toThrow('is a d8');
});
