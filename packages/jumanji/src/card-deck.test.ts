import { everyOutcome, scriptedDice, seededDice } from '@parlor/dice';
import { expect, test } from 'vitest';
import { Card, CardDeck } from './index.js';

const deckOf = (size) =>
  new CardDeck(
    Array.from(
      { length: size },
      (_, at) => new Card({ spaces: at + 1, riddle: 'r', danger: 'd', rescue: 'axe' }),
    ),
  );
const draw = (deck, count, dice) => Array.from({ length: count }, () => deck.draw(dice).spaces);

test('the shuffle is unbiased: every order of five cards has chance 1/120', () => {
  const chances = new Map();
  const shuffle = (dice) => {
    const deck = deckOf(5);
    deck.shuffle(dice);
    return draw(deck, 5, dice).join();
  };
  for (const [order, chance] of everyOutcome(shuffle))
    chances.set(order, (chances.get(order) ?? 0) + chance);
  expect(chances.size).toBe(120);
  for (const chance of chances.values()) expect(chance).toBeCloseTo(1 / 120, 15);
});

test('cards come from the top, and the deck reshuffles only at the bottom', () => {
  const deck = deckOf(3);
  expect(draw(deck, 3, scriptedDice([]))).toEqual([1, 2, 3]);
  const dice = scriptedDice([1, 1]);
  expect(draw(deck, 3, dice)).toEqual([2, 3, 1]);
  dice.assertSpent();
});

test('no card repeats within a pass through the deck', () => {
  const [deck, dice] = [deckOf(50), seededDice(1)];
  for (let pass = 0; pass < 5; pass++) expect(new Set(draw(deck, 50, dice)).size).toBe(50);
});

test.each([0, 51])('a deck cannot have %i cards', (size) => {
  expect(() => deckOf(size)).toThrow(`1 to 50 cards, not ${size}`);
});

test('a deck prints a line for each card', () => {
  expect(String(deckOf(2))).toBe(
    ' 1. Move 1 | r | Danger: d | Rescue: axe\n 2. Move 2 | r | Danger: d | Rescue: axe',
  );
});
