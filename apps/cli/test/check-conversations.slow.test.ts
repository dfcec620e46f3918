// The checks that talk to a program, with real processes. Their judging is tested in packages/checks.
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { has } from './helpers/grading.js';
import { inRepo, PARLOR, parlor, run, scratch, scratchFile } from './helpers/run.js';
import { needsLinux } from './helpers/systems.js';

const program = (name) => inRepo(`apps/cli/test/programs/${name}`);
const OURS = [process.execPath, PARLOR];

function check(assignment, command, flags = []) {
  const { status, stdout } = parlor([
    assignment,
    'check',
    '--seed',
    '1',
    '--json',
    ...flags,
    '--',
    ...command,
  ]);
  const report = JSON.parse(stdout);
  return { status, ...report, trouble: report.checks.filter(({ result }) => result !== 'pass') };
}

const PASSED = { status: 0, seed: 1, passed: true, verdict: 'pass', trouble: [] };

test('Parlor’s tournament passes', () => {
  const report = check('tournament', [...OURS, 'tournament']);
  expect(report).toMatchObject({ ...PASSED, notes: [] });
  expect(report.checks.map(({ id }) => id)).toEqual([
    'setup',
    'names',
    'pairings',
    'pile',
    'result',
    'again',
    'ends',
  ]);
});

test('Parlor’s driver passes on the planted deck, though it is named from a folder with another', () => {
  scratchFile('cards.dat', 'not the planted deck');
  scratchFile('driver.cjs', `require(${JSON.stringify(PARLOR)})`);
  const before = readdirSync(scratch);
  expect(
    check('jumanji', [process.execPath, 'driver.cjs', 'jumanji', 'demo', '--cards', 'cards.dat']),
  ).toMatchObject(PASSED);
  expect(readdirSync(scratch)).toEqual(before);
});

describe.runIf(needsLinux('programs in other languages', 'they need its compilers, and stdbuf'))(
  'a right program passes',
  () => {
    test.runIf(has('gcc'))('in C', () => {
      run('gcc', [program('tournament.c'), '-o', 'in-c']);
      expect(check('tournament', ['./in-c'])).toMatchObject(PASSED);
    });

    test.runIf(has('python3'))('in Python', () => {
      expect(check('tournament', ['python3', program('tournament.py')])).toMatchObject(PASSED);
    });

    test.runIf(has('javac'))('in Java', () => {
      copyFileSync(program('Tournament.java'), join(scratch, 'Tournament.java'));
      run('javac', ['Tournament.java']);
      expect(check('tournament', ['java', 'Tournament'])).toMatchObject(PASSED);
    });

    test('in Node, though it loses lines that come together', () => {
      expect(check('circle', [process.execPath, program('circle.mjs')])).toMatchObject(PASSED);
    });
  },
);

describe('a program that the checker cannot follow', () => {
  const GATED = scratchFile(
    'gated.cjs',
    `process.stdout.write('Speak the watchword: ');
     process.stdin.once('data', (line) => process.exit(String(line).trim() === 'swordfish' ? 0 : 9));`,
  );

  test('exits with 3, and says what to put in an answers file', () => {
    const { status, stdout } = parlor([
      'tournament',
      'check',
      '--timeout',
      '3',
      process.execPath,
      GATED,
    ]);
    expect([status, stdout]).toEqual([
      3,
      expect.stringMatching(/"Speak the watchword:" = .*CANNOT TELL/s),
    ]);
  });

  test('has a faulty answers file refused before it is run', () => {
    const flags = ['--answers', scratchFile('answers.toml', 'the watchword = swordfish')];
    expect(parlor(['jumanji', 'check', ...flags, './missing'])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('answers.toml: line 1'),
    });
  });
});

test.each(['tournament', 'jumanji'])(
  'a %s program that cannot start fails `ends` alone',
  (assignment) => {
    const failed = check(assignment, ['./missing']).trouble.filter(({ after }) => after !== 'ends');
    expect(failed).toMatchObject([{ id: 'ends', reason: expect.stringContaining('no such file') }]);
  },
);
