// The checker with real processes. What it prints is tested without them, in check-reports.test.ts.
import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { MANNERS, send } from '../../../packages/checks/src/circle/sending.js';
import { runnerOf } from '../../grader/src/run/runner.js';
import { inRepo, PARLOR, parlor, run, scratch, scratchFile, start } from './helpers/run.js';
import { IS_WINDOWS, needsLinux, needsPosix } from './helpers/systems.js';

const STUDENT = [process.execPath, inRepo('apps/cli/test/helpers/student-program.cjs')];
const allAtOnce = (script) => send(script, MANNERS[0]);
const CHECK = ['circle', 'check', '--seed', '1'];

function check(program, flags = []) {
  const { status, stdout } = parlor([...CHECK, '--json', ...flags, '--', ...program]);
  return { status, ...JSON.parse(stdout) };
}

test('Parlor passes its own check', () => {
  const { status, stdout } = parlor([
    ...CHECK,
    '--',
    process.execPath,
    PARLOR,
    'circle',
    '--list',
    'linked',
  ]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Seed: 1\n.*\nPASS/s)]);
});

test.each([
  ['crashes-when-empty', 'PLAY', 'crashed', 'code 1'],
  ['hangs-on-stranger', 'REMOVE Jo', 'hung', 'after 1 s'],
  ['floods', 'PLAYROUND', 'flooded', '4 MiB'],
])('the runner tells that a program %s', async (bug, line, kind, reason) => {
  const [file, ...args] = [...STUDENT, bug];
  const { ending: badEnding } = await runnerOf({ file, args })(allAtOnce([line, 'QUIT']), {
    timeout: kind === 'hung' ? 1 : 60,
  });
  expect(badEnding).toMatchObject({ kind, reason: expect.stringContaining(reason) });
});

test('the runner tells a program that pauses between its lines from one that hangs', async () => {
  const args = ['-e', 'setInterval(() => console.log("Zzz"), 200)'];
  const { ending } = await runnerOf({ file: process.execPath, args })(allAtOnce(['QUIT']), {
    timeout: 2,
  });
  expect(ending.kind).toBe('slow');
});

test('help lists the checks, and what each tests', () => {
  expect(parlor(['circle', 'check', '--help']).stdout).toMatch(
    /Checks:\n {2}examples +The assig.*Example:/s,
  );
});

test.runIf(needsPosix('a crash by a signal', 'Windows has none'))(
  'a crash by a signal names it',
  () => {
    const program = [process.execPath, '-e', 'process.kill(process.pid, "SIGSEGV")'];
    expect(check(program)).toMatchObject({
      verdict: 'crashed',
      reason: expect.stringContaining('ended by SIGSEGV'),
    });
  },
);

describe('a hung program', () => {
  const WAITS = scratchFile(
    'waits.cjs',
    'require("fs").writeFileSync("pid", `${process.pid}`); setInterval(() => {}, 1000);',
  );
  // On Windows, Node itself would end a child that is not detached.
  const STARTS_WAITS = scratchFile(
    'starts-waits.cjs',
    `require("child_process").spawn(process.execPath, ["waits.cjs"], { detached: ${IS_WINDOWS} })`,
  );

  test.each([
    ['is stopped', WAITS],
    ['takes its child with it', STARTS_WAITS],
  ])('%s', async (_name, program) => {
    expect(check([process.execPath, program], ['--timeout', IS_WINDOWS ? '5' : '2']).verdict).toBe(
      'hung',
    );
    const pid = Number(readFileSync(join(scratch, 'pid'), 'utf8'));
    rmSync(join(scratch, 'pid'));
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 30_000);
  });
});

function executable(name, text) {
  chmodSync(scratchFile(name, text), 0o755);
  return `./${name}`;
}
executable('text', 'touch ran\n');

const REASONS = IS_WINDOWS
  ? [
      ['text', 'not a Windows program'],
      ['.\\text', 'not a Windows program'],
      ['true & mkdir ran', 'There is no shell'],
    ]
  : [
      ['text', 'Try "./text"'],
      ['./text', 'no #! line'],
      ['true; touch ran', 'There is no shell'],
      [executable('crlf', '#!/bin/sh\r\ntouch ran\r\n'), 'ends with a CR'],
      [executable('lost', '#!/no/such/shell\n'), 'names "/no/such/shell"'],
    ];

test.each([['./missing', 'no such file'], ['./text --flag', 'There is no shell'], ...REASONS])(
  'a program that cannot start is reported, and no shell runs (%#)',
  (file, reason) => {
    expect(check([file])).toMatchObject({
      status: 1,
      verdict: 'not-started',
      reason: expect.stringContaining(reason),
    });
    expect(existsSync(join(scratch, 'ran'))).toBe(false);
  },
);

test('a missing program’s path may have a space, and gets no advice on shells', () => {
  expect(check([join(scratch, 'My Files', 'circle')]).reason).toMatch(
    /no such file or directory\.$/,
  );
});

test('a failed check exits with 1, though nobody reads its report', async () => {
  const { child, ended } = start([...CHECK, '--', './missing']);
  child.stdout.destroy();
  expect((await ended).status).toBe(1);
});

describe('without --', () => {
  const ECHO = scratchFile(
    'echo.cjs',
    'console.error(process.argv.slice(2).join()); process.exit(1)',
  );

  test.each([
    [['-x', '--list', 'linked'], '-x,--list,linked'],
    [['--list=linked', '--timeout', '60', 'word'], '--list=linked,word'],
    [['--', '--json', '--help'], '--json,--help'],
    [['-x', '--', '--seed', '--'], '-x,--seed,--'],
  ])('the program gets those of %j that are not ours', (words, got) => {
    const { stdout } = parlor([...CHECK, process.execPath, ECHO, ...words]);
    expect(stdout).toContain(`ended with:\n  | ${got}\n`);
  });

  test('our flags may follow the program', () => {
    expect(
      JSON.parse(parlor(['circle', 'check', './missing', '--seed', '9', '--json']).stdout).seed,
    ).toBe(9);
  });

  test('a mistyped flag before the program is bad usage', () => {
    expect(parlor([...CHECK, '--timeuot', '3', './circle'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean --timeout?'),
    });
  });
});

describe.runIf(needsLinux('the search for processes left behind', 'it reads /proc'))(
  'no process is left',
  () => {
    const PIDS = join(scratch, 'pids');
    const started = () => (existsSync(PIDS) ? readFileSync(PIDS, 'utf8').trim().split('\n') : []);
    const isRunning = (pid) => /^State:\t[^Z]/m.test(run('cat', [`/proc/${pid}/status`]).stdout);

    async function expectAllGone() {
      expect(started().length).toBeGreaterThanOrEqual(3);
      await expect.poll(() => started().filter(isRunning), { timeout: 10_000 }).toEqual([]);
      rmSync(PIDS);
    }

    test.each([
      ['forks', 60, 'exited'],
      ['forks-and-hangs', 3, 'hung'],
    ])('by a program that %s', async (bug, timeout, ending) => {
      const [file, ...args] = [...STUDENT, bug];
      const { ending: badEnding } = await runnerOf({ file, args, folder: scratch })(
        allAtOnce(['QUIT']),
        {
          timeout,
        },
      );
      expect(badEnding.kind).toBe(ending);
      await expectAllGone();
    });

    test.each([
      ['SIGINT', 130],
      ['SIGTERM', 143],
    ])('after %s', async (signal, status) => {
      const { child, ended } = start([
        ...CHECK,
        '--timeout',
        '90',
        '--',
        ...STUDENT,
        'forks-and-hangs',
      ]);
      await expect.poll(() => started().length, { timeout: 60_000 }).toBe(3);
      child.kill(signal);
      expect((await ended).status).toBe(status);
      await expectAllGone();
    });
  },
);
