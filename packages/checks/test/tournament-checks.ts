// What the quick and the slow tests of the tournament's checker share.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tournamentChecker } from '../src/tournament/index.js';
import { runnerOf, troubleIn } from './console-runner.js';
import { tournamentStudent } from './tournament-student.js';
import { anyStyle } from './tournament-styles.js';

export const check = (student, options = {}) =>
  tournamentChecker(options.rules, options.rates).check(
    runnerOf(tournamentStudent(student), options),
    { seed: 1, timeout: 5, ...options },
  );

export function testStyles(numRuns) {
  test('a right program passes in any style, whether or not it is seen to be waiting', async () => {
    await fc.assert(
      fc.asyncProperty(anyStyle, fc.nat(), fc.boolean(), async (style, seed, isBlind) => {
        expect(troubleIn(await check({ ...style, seed }, { seed, isBlind }))).toEqual([]);
      }),
      { numRuns, endOnFailure: true },
    );
  });

  test('a fault is found in any style', async () => {
    const anyFault = fc.constantFrom(
      ['winner-stays', 'pairings'],
      ['pile-is-a-queue', 'pile'],
      ['wrong-winner', 'result'],
      ['keeps-score', 'again'],
      ['first-name-only', 'names'],
      ['keeps-pile', 'again'],
      ['one-game', 'again'],
      ['hangs', 'ends'],
    );
    await fc.assert(
      fc.asyncProperty(anyStyle, anyFault, async (style, [fault, id]) => {
        expect(troubleIn(await check({ ...style, fault }))).toEqual([id]);
      }),
      { numRuns, endOnFailure: true },
    );
  });
}
