import { seededDice } from '@parlor/dice';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN_CARDS_URL, CardDeck, jumanjiGame } from '../index.js';

const { cards } = CardDeck.fromFile(readFileSync(BUILT_IN_CARDS_URL)).toJSON();
const GAMES = 3000;
const WATCHED_GAMES = 500;

/** Plays one game to its last event. For the first seeds, it checks the board at every step. */
function playChecked(options, seed) {
  const game = jumanjiGame.create(options, (stream) => seededDice(seed, stream));
  if (seed >= WATCHED_GAMES) return [...game.start()].at(-1);
  let before = [];
  for (const event of game.start()) {
    const { players } = game.view;
    const involved =
      event.kind === 'rhino-left' ? [] : [event.who, event.roller, event.target, event.winner];
    const isSound = players.every(
      ({ path: { position }, lives, isBlocked }, seat) =>
        position >= 0 &&
        position <= 41 &&
        lives >= 0 &&
        !(
          before[seat]?.lives === 0 &&
          (involved.some((who) => who?.seat === seat) || before[seat].path.position !== position)
        ) &&
        !(isBlocked && event.kind === 'turn-started' && (lives === 0 || position === 41)),
    );
    if (!isSound) expect.fail(`Seed ${seed}: ${JSON.stringify({ event, players })}`);
    if (event.kind === 'finished') return event;
    before = players;
  }
}

// The figures come from a separate model of the rules, which is not in this repository.
test.each([
  [2, 0, 0.834, 17.0],
  [2, 0.5, 0.967, 16.9],
  [4, 0, 0.954, 29.1],
  [4, 0.5, 0.997, 28.5],
  [4, 1, 1, 27.0],
])(
  '%i bots of skill %f: %f of games have a winner, in %f turns',
  (bots, skill, winRate, meanTurns) => {
    const ends = Array.from({ length: GAMES }, (_, seed) =>
      playChecked({ cards, bots, skill }, seed),
    );
    const expectMean = (values, expected, rounding) => {
      const mean = values.reduce((sum, value) => sum + value, 0) / GAMES;
      const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / GAMES;
      expect(Math.abs(mean - expected)).toBeLessThanOrEqual(
        3.5 * Math.sqrt(variance / GAMES) + rounding,
      );
    };
    expectMean(
      ends.map(({ winner }) => (winner ? 1 : 0)),
      winRate,
      0.0005,
    );
    expectMean(
      ends.map(({ turns }) => turns),
      meanTurns,
      0.05,
    );
  },
);
