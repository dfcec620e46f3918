import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { studentWith } from '../../../packages/checks/test/student-runner.js';
import { check } from '../src/variants/circle/check.js';
import { scratch, scratchFile } from './helpers/run.js';

const CRASH = {
  kind: 'crashed',
  reason: 'It exited with code 1.',
  output: '',
  errors: '',
  seconds: 0,
};

// A program's name is the bug that it has. In a class, that is in a file in the student's folder.
vi.mock('../src/grading/running/runner.js', () => ({
  runnerOf({ file, folder }) {
    const bug = folder ? readFileSync(join(folder, 'bug'), 'utf8') : file;
    return bug ? studentWith(bug) : (visit) => (visit.next(), visit.next(CRASH).value);
  },
}));

async function report(file, flags = {}) {
  let stdout = '';
  const write = (text) => (stdout += text);
  const print = (text) => write(`${text}\n`);
  const output = { write, print, printJson: (value) => print(JSON.stringify(value)), flush() {} };
  await check({ file, args: [] }, { seed: 1, timeout: 5, ...flags }, output);
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { status, stdout };
}

function classOf(folder, bugs) {
  for (const [name, bug] of Object.entries(bugs)) {
    mkdirSync(join(scratch, folder, name), { recursive: true });
    scratchFile(join(folder, name, 'bug'), bug);
  }
  scratchFile(join(folder, 'notes.txt'), '');
  return (flags) => report('circle', { each: join(scratch, folder), ...flags });
}

test('a correct, chatty program passes', async () => {
  const { status, stdout } = await report('none', { json: true });
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    {
      seed: 1,
      passed: true,
      verdict: 'pass',
      script: [],
      expected: [],
      actual: [],
      checks: { length: 9 },
    },
  ]);
});

test('a failure shows its script, and the turns side by side', async () => {
  expect((await report('joins-last')).stdout).toMatchInlineSnapshot(`
    "Seed: 1
    FAIL. The turns are wrong. Turn 1 differs.

    The shortest script found that shows it:
      ADD Xz
      ADD Y
      PLAY
      QUIT

    Turn  Expected                      Actual
       1  Y takes a turn.               Xz takes a turn.              <- differs

    examples    FAIL  The turns are wrong. Turn 1 differs.
    joins       FAIL  The turns are wrong. Turn 1 differs.
    removals    FAIL  The turns are wrong. Turn 2 differs.
    duplicates  FAIL  The turns are wrong. Turn 1 differs.
    refills     FAIL  The turns are wrong. Turn 1 differs.
    limit       FAIL  The turns are wrong. Turn 1 differs.
    mixed       FAIL  The turns are wrong. Turn 4 differs.
    wording     pass
    ends        pass
    "
  `);
});

test('a class gets a row each, and a bug fails its own topic', async () => {
  const bugs = {
    s10: 'none',
    s9: 'removes-from-slot-0',
    Zoë: 'no-limit',
    absent: '',
    '.git': '',
    __MACOSX: '',
  };
  const { status, stdout } = await classOf('table', bugs)();
  expect(status).toBe(1);
  expect(stdout).toMatchInlineSnapshot(`
    "Seed: 1
    Student  examples  joins  removals  duplicates  refills  limit  mixed  wording  ends
    absent   FAIL      FAIL   FAIL      FAIL        FAIL     FAIL   FAIL   FAIL     FAIL
    s9       pass      pass   pass      FAIL        pass     pass   pass   pass     pass
    s10      pass      pass   pass      pass        pass     pass   pass   pass     pass
    Zoë      pass      pass   pass      pass        pass     FAIL   pass   pass     pass

    absent: The program crashed. It exited with code 1.
    1 of 4 passed. To see a fault, check in that folder with --seed 1.
    "
  `);
});

test('a class has CSV in which no name is a formula, and JSON with the shrunk script', async () => {
  const checkAs = classOf('csv', { '=1+1, Jr': 'joins-last' });
  expect((await checkAs({ csv: true })).stdout).toBe(
    '\ufeffstudent,examples,joins,removals,duplicates,refills,limit,mixed,verdict,seed,wording,ends\n' +
      `"'=1+1, Jr",${'fail,'.repeat(7)}wrong,1,pass,pass\n`,
  );
  expect(JSON.parse((await checkAs({ json: true })).stdout)).toMatchObject({
    passed: false,
    students: [{ name: '=1+1, Jr', topics: { joins: false }, script: { length: 4 } }],
  });
});
