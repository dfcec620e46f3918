import { seededStreams } from '@parlor/dice';
import { tournamentGame, HouseRules, readLineupFileUnder } from '@parlor/tournament';
import { expect, test } from 'vitest';
import { pauseAfter } from './pace.js';

// The lineups that the builder starts with.
const lineup = readLineupFileUnder(
  new HouseRules(),
  Buffer.from('A,Vampire\nA,Harry\nA,Medusa\nB,Barbarian\nB,Vampire\nB,Harry'),
);

test('the pauses of three a side add up to about 25 s', () => {
  const events = Array.from({ length: 200 }, (_, seed) => [
    ...tournamentGame.create({ lineup }, seededStreams(seed)).start(),
  ]).flat();
  const seconds = events.reduce((sum, event) => sum + pauseAfter(event), 0) / 200 / 1000;
  expect(seconds).toBeGreaterThan(22);
  expect(seconds).toBeLessThan(26);
});
