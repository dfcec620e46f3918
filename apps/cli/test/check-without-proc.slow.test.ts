import { tournamentChecker } from '@parlor/checks/tournament';
import { expect, test, vi } from 'vitest';
import { runnerOf } from '../../grader/src/run/runner.js';
import { PARLOR } from './helpers/run.js';

vi.mock('../../grader/src/run/activity.js', () => ({ activityOf: () => 'unknown' }));

test('with only quiet spells to go by, Parlor’s tournament passes', async () => {
  const run = runnerOf({ file: process.execPath, args: [PARLOR, 'tournament'] });
  let runs = 0;
  // The first few runs meet every prompt. The rest are made to look long, so that the check ends.
  const briefly = async (...args) => {
    const transcript = await run(...args);
    const long = { printed: '', errors: '', seconds: 1000 };
    return ++runs === 3
      ? { ...transcript, exchanges: [...transcript.exchanges, long] }
      : transcript;
  };
  const { checks } = await tournamentChecker().check(briefly, { seed: 1, timeout: 30 });
  expect(checks.filter(({ result }) => result !== 'pass')).toEqual([]);
});
