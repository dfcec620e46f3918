// What `check` prints, with no process.
import { CIRCLE_CHECKER } from '@parlor/checks/circle';
import { expect, test, vi } from 'vitest';
import { studentWith } from '../../../packages/checks/test/student-runner.js';
import { runCheck } from '../src/grading/check.js';

// A program's argument is the bug that it has.
vi.mock('../../grader/src/run/runner.js', () => ({ runnerOf: ({ args }) => studentWith(...args) }));
vi.mock('../../grader/src/run/fixed-clock.js', () => ({ makeFixedClock() {} }));

async function report(bug, flags = {}) {
  let stdout = '';
  const print = (text) => (stdout += `${text}\n`);
  const output = { print, printJson: (value) => print(JSON.stringify(value)) };
  await runCheck(
    { checker: CIRCLE_CHECKER },
    { file: process.execPath, args: [bug] },
    { seed: 1, timeout: 5, ...flags },
    output,
  );
  const status = process.exitCode;
  process.exitCode = undefined;
  return { status, stdout };
}

test.each([
  ['none', 0, { passed: true, verdict: 'pass', script: [], expected: [], actual: [] }],
  [
    'joins-last',
    1,
    { passed: false, verdict: 'wrong', reason: 'Turn 1 differs.', script: { length: 4 } },
  ],
  ['sleeps', 3, { passed: false, verdict: 'cannot-tell' }],
])('the circle’s JSON for the bug %s', async (bug, code, keys) => {
  const { status, stdout } = await report(bug, { json: true });
  expect([status, JSON.parse(stdout)]).toMatchObject([
    code,
    { seed: 1, checks: { length: 9 }, notes: [], repeatable: bug !== 'sleeps', ...keys },
  ]);
});

test('a failure shows its script, and the turns side by side', async () => {
  expect((await report('removes-from-slot-0')).stdout).toMatchInlineSnapshot(`
    "Seed: 1
    examples    pass     The assignment’s own examples give its turns.
    joins       pass     A newcomer plays next, at any point of a lap.
    removals    pass     When a player leaves, the others keep their order.
    duplicates  FAIL     See below.
    refills     pass     An empty table takes no turn, and can be filled again.
    limit       pass     Twenty may sit, and one more is turned away.
    mixed       not run  It keeps its points, as it would only meet the fault under "duplicates" again.
    wording     pass     A turn is worded "NAME takes a turn."
    ends        pass     It never crashes, hangs or floods, and exits with code 0.

    duplicates: The turns are wrong. Turn 3 differs.
    The rule: Of namesakes, only the one who plays soonest leaves.
    The shortest script found that shows it:
       1  ADD Uma
       2  ADD Uma
       3  ADD Jo
       4  PLAY
       5  PLAY
       6  REMOVE Uma
       7  PLAY
       8  QUIT
    Turn  Expected                      Actual
       1  Jo takes a turn.              Jo takes a turn.
       2  Uma takes a turn.             Uma takes a turn.
       3  Jo takes a turn.              Uma takes a turn.             <- differs
    To see that run whole: give this command again, with --seed 1 --replay 117

    Not checked: its other messages, and the classes inside.
    FAIL. It was sent 79 scripts.
    "
  `);
});
