import { checkTournament } from '@parlor/checks/tournament';
import { expect, test, vi } from 'vitest';
import { runnerOf } from '../src/grading/running/runner.js';
import { PARLOR } from './helpers/run.js';

vi.mock('../src/grading/running/activity.js', () => ({ activityOf: () => 'unknown' }));

test('with only quiet spells to go by, Parlor’s tournament passes', async () => {
  const run = runnerOf({ file: process.execPath, args: [PARLOR, 'tournament'] });
  let runs = 0;
  // The first few runs meet every prompt. The rest are made to look long, so that the check ends.
  const briefly = async (...args) => ({
    ...(await run(...args)),
    ...(++runs === 3 && { seconds: 1000 }),
  });
  const { checks } = await checkTournament(briefly, { seed: 1, timeout: 30 });
  expect(checks.filter(({ result }) => result !== 'pass')).toEqual([]);
});
