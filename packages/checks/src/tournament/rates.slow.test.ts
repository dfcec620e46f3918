import { HouseRules } from '@parlor/tournament';
import { expect, test } from 'vitest';
import { runnerOf, troubleIn } from '../../test/console-runner.js';
import { tournamentStudent } from '../../test/tournament-student.js';
import { tournamentChecker } from './index.js';

test('all 10,000 duels show a Vampire that lacks only its armor', async () => {
  const rules = new HouseRules({ fighters: { Vampire: { armor: 0 } } });
  const run = runnerOf(tournamentStudent({ rules }));
  const report = await tournamentChecker(new HouseRules(), true).check(run, {
    seed: 1,
    timeout: 5,
  });
  expect(troubleIn(report)).toEqual(['rates']);
  expect(report.checks.at(-1).reason).toMatch(/^It seems that your Vampire loses too often\./);
});
