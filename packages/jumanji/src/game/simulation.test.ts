import { meanOf, playBlock, seededDice, simulate } from '@parlor/dice';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN_CARDS_URL, CardDeck, jumanjiGame, jumanjiSimulation } from '../index.js';

const { cards } = CardDeck.fromFile(readFileSync(BUILT_IN_CARDS_URL)).toJSON();

test('a simulated game is the real game, roll for roll', () => {
  const simulation = jumanjiSimulation({ cards, players: 3, skill: 0.2 });
  for (let seed = 0; seed < 200; seed++) {
    const dice = seededDice(seed);
    const { winner, turns } = [
      ...jumanjiGame.create({ cards, bots: 3, skill: 0.2 }, () => dice).start(),
    ].at(-1);
    expect(simulate(simulation, { seed, runs: 1 })).toEqual({
      runs: 1,
      wins: [0, 1, 2].map((seat) => Number(seat === winner?.seat)),
      jungleWins: Number(!winner),
      gamesByTurns: [...new Array(turns).fill(0), 1],
    });
  }
});

test('many games add up, to the figures of an independent model of the rules', () => {
  const simulation = jumanjiSimulation({ cards, players: 2, skill: 0 });
  const { runs, wins, jungleWins, gamesByTurns } = simulate(simulation, { seed: 1, runs: 20_500 });
  const sum = (counts) => counts.reduce((total, count) => total + count);
  expect([runs, sum(wins) + jungleWins, sum(gamesByTurns)]).toEqual([20_500, 20_500, 20_500]);
  expect(Math.abs(sum(wins) / runs - 0.834)).toBeLessThan(0.01);
  expect(Math.abs(meanOf(gamesByTurns) - 17.0)).toBeLessThan(0.15);
});

test('a block comes out the same whatever was played before it', () => {
  const [simulation, sample] = [jumanjiSimulation({ cards, players: 4 }), { seed: 1, runs: 1100 }];
  expect(playBlock(simulation, sample, 1)).toEqual(playBlock(simulation, sample, 1));
});

test.each([
  [{ players: 5 }, 'from 2 to 4'],
  [{ skill: 2 }, 'from 0 to 1'],
  [{ cards: [] }, '1 to 50 cards'],
])('%j is refused at once', (options, cause) => {
  expect(() => jumanjiSimulation({ cards, players: 2, ...options })).toThrow(cause);
});
