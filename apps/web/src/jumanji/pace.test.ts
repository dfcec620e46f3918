import { seededStreams } from '@parlor/dice';
import { COLORS, jumanjiGame } from '@parlor/jumanji';
import { expect, test } from 'vitest';
import { pauseAfter } from './pace.js';

const cards = [1, 2, 3, 4, 5].map((spaces) => ({
  spaces,
  riddle: 'r',
  danger: 'd',
  rescue: 'axe',
}));
const seats = COLORS.map((color, at) => ({ name: color, color, isBot: at > 0 }));

test('against three bots, the pauses between a person’s rolls add up to about 15 s', () => {
  const waits = [];
  for (let seed = 1; seed <= 100; seed++) {
    const game = jumanjiGame.create({ cards, seats }, seededStreams(seed));
    for (let wait = 0; !['call', 'play-again'].includes(game.question.kind);) {
      for (const event of game.send('').events) wait += pauseAfter(event, () => game.view);
      if (game.question.kind !== 'roll') continue;
      waits.push(wait / 1000);
      wait = 0;
    }
  }
  waits.sort((one, other) => one - other);
  expect(Math.round(waits[Math.floor(waits.length / 2)])).toBe(14);
  expect(Math.round(waits[Math.floor(waits.length * 0.9)])).toBe(20);
});
