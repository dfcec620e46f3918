// From a download to the marks. Building, guards and autograders have files of their own.
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  FAULTY,
  fileOf,
  folderOf,
  grade,
  newFolder,
  parlorGrade,
  gradeWords,
  RIGHT,
  SILENT,
  zipOf,
} from './helpers/grading.js';
import { inRepo, start } from './helpers/run.js';
import { needsPosix, needsSignals } from './helpers/systems.js';

const CASES = inRepo('apps/cli/cases/classes');

describe.runIf(needsPosix('the sample classes', 'their programs are awk scripts'))(
  'a sample',
  () => {
    test.each([
      ['canvas', { exampleada: 100, sampleben: 100 }],
      ['canvas-mixed', { exampleada: 100, sampleben: 100 }],
      ['moodle', { 'Ada Example': 100 }],
      ['nested', { ada: 100, ben: 100 }],
    ])('%s gets full marks', (name, points) => {
      expect(grade(join(CASES, name), ['--run', './circle']).points).toEqual(points);
    });
  },
);

describe('a Canvas download', () => {
  const right = zipOf({ 'circle.mjs': RIGHT });
  const bytes = zipOf({
    'nested_LATE_1_11_work-1.zip': zipOf({
      'a/in.zip': zipOf({ 'b/circle.mjs': RIGHT, '__MACOSX/._a': '' }),
    }),
    'loose_2_21_main-2.mjs': "import './ring.mjs';",
    'loose_2_22_ring.mjs': FAULTY,
    'loose_2_23_ring-1.mjs': RIGHT,
    loose_2_24_circle: Buffer.from('7f454c46', 'hex'),
    '=zoë_3_31_circle.mjs': FAULTY,
    'text_4_text.html': '<p>Sorry</p>',
    'torn_5_51_work.zip': right.subarray(0, 100),
    'deep_6_61_a.zip': zipOf({ 'b.zip': zipOf({ 'c.zip': right }) }),
    'huge_7_71_a.zip': zipOf(
      Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`${at}.txt`, ''])),
    ),
    'typo_8_81_circle.mjs': 'let let = "TYPO";',
    'readme.txt': '',
  });
  const download = fileOf('submissions.zip', bytes);
  const { students, points, student, skipped, read, out } = grade(download);

  test('gives everyone a row, with the blank marks first', () => {
    expect(points).toEqual({
      deep: null,
      huge: null,
      text: null,
      torn: null,
      '=zoë': 90,
      loose: 100,
      nested: 100,
      typo: 0,
    });
    expect(students.findLastIndex(({ points }) => points === null)).toBe(3);
    expect(student('nested')).toMatchObject({ id: '1', late: true, outOf: 100 });
    expect(readFileSync(download).equals(bytes)).toBe(true);
  });

  test.each([
    ['text', 'Only text was handed in'],
    ['torn', 'it is torn'],
    ['deep', 'too deep'],
    ['huge', 'over 5,000 files'],
  ])('says why %s has no mark', (name, reason) => {
    expect(student(name).checks).toEqual([
      { id: 'build', result: 'cannot-tell', reason: expect.stringContaining(reason), evidence: '' },
    ]);
  });

  test('lists what was not used', () => {
    expect(skipped.map(({ path }) => path).sort()).toEqual([
      'deep_6_61_a.zip/b.zip/c.zip',
      'loose_2_22_ring.mjs',
      'loose_2_24_circle',
      'nested_LATE_1_11_work-1.zip/a/in.zip/__MACOSX',
      'readme.txt',
      'torn_5_51_work.zip',
    ]);
  });

  test('writes a table in which names stay text, and feedback that is each student’s own', () => {
    expect(read('grades.csv')).toContain("\n'=zoë,3,no,90,100,pass,");
    expect(read('grades.csv')).toContain('\ntext,4,no,,100,cannot-tell,');
    const files = readdirSync(join(out, 'feedback'));
    expect(files).toHaveLength(students.length);
    expect(files.filter((name) => read(`feedback/${name}`).includes('TYPO'))).toEqual(['typo.txt']);
    expect(read('feedback/typo.txt')).not.toContain('parlor-grade-');
  });
});

test('a fault is in doubt only if some code could not be unpacked', () => {
  const { points, student } = grade(
    folderOf({
      'ada/a.mjs': SILENT,
      'ada/rest.rar': '',
      'ben/a.mjs': RIGHT,
      'ben/old.rar': '',
      'cy_3_30_a.mjs': RIGHT,
      'cy_3_31_a-1.mjs': '(',
      'di/work.zip': zipOf({ 'a.mjs': RIGHT }),
      'di/work/essay.pdf': '',
    }),
  );
  expect(points).toEqual({ ada: null, ben: 100, cy: 0, di: 100 });
  expect(student('ada').checks[0].reason).toContain('rest.rar was not used');
});

test('a class that is left packed in a folder is not marked as one student', () => {
  const zip = zipOf({ 'ada_1_9001_a.mjs': RIGHT, 'ben_2_9002_b.mjs': RIGHT });
  const { students, stderr } = grade(folderOf({ 'submissions.zip': zip }));
  expect(students).toMatchObject([
    { points: null, checks: [{ reason: expect.stringContaining('whole class') }] },
  ]);
  expect(stderr).toContain('was read as one student’s work');
});

test('nothing of the grader’s is written over', () => {
  const download = fileOf('class.zip', zipOf({ 'ada/a.pdf': '', 'ben/a.pdf': '' }));
  const { out } = grade(download);
  for (const [args, message] of [
    [['jumanji', download, '--out', out], 'holds the circle marks of a class'],
    [['circle', '--gradescope', download], 'is there already'],
  ])
    expect(parlorGrade(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  expect(grade(download, [], { out }).students).toHaveLength(2);
});

test('--one adds its student to a class’s folder, and prints only theirs', () => {
  const { out, read } = grade(folderOf({ 'ada_1_9001_a.pdf': '', 'ben_2_9002_a.pdf': '' }));
  const later = fileOf('ben_LATE_2_9003_a-1.mjs', '(');
  expect(parlorGrade('circle', '--one', later, '--out', out)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^ben \(late\)\nCircle: 0 of 100/),
    stderr: expect.stringContaining('ben: a later hand-in, from no mark to 0.'),
  });
  expect(read('grades.csv')).toMatch(/\nada,1,no,,.*\nben,2,yes,0,/);
});

test('--one exits as a check does', () => {
  const one = (path) => parlorGrade('circle', '--one', path);
  expect(one(folderOf({ 'a.mjs': RIGHT }))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Circle: 100 of 100'),
  });
  expect(one(fileOf('a.zip', zipOf({ 'a.mjs': '(' }))).status).toBe(1);
  expect(one(folderOf({ 'a.pdf': '' })).status).toBe(3);
});

test('--roster is filled in by the rubric', () => {
  const roster = fileOf(
    'r.csv',
    'Student,ID,Section,Circle (5)\n"Example, Ada",7,A,\n"Sample, Ben",8,A,\n',
  );
  const rubric = fileOf('r.toml', 'build = 1.5\nlimit = 1');
  const { read, stderr } = grade(folderOf({ 'ada_7_1_a.mjs': SILENT }), [
    '--roster',
    roster,
    '--rubric',
    rubric,
  ]);
  expect(read('upload.csv')).toContain('"Example, Ada",7,A,1.5\n');
  expect(stderr).toContain('with nothing handed in: Sample, Ben.');
});

test.each([
  [[], 2, 'give one of a class'],
  [['.'], 2, '--out <dir>'],
  [['.', '--out', 'inside'], 2, 'which is never changed'],
  [['.', '--out', 'x', '--jobs', '0'], 2, '--jobs'],
  [['nowhere', '--out', 'x'], 1, 'no such file'],
  [[fileOf('a.zip', 'text'), '--out', 'x'], 1, 'neither a folder nor a whole zip'],
  [[folderOf({ 'main.cpp': '' }), '--out', 'x'], 1, 'add --one'],
])('%j is refused', (args, status, message) => {
  expect(parlorGrade('circle', ...args)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe('the same command again', () => {
  const again = (folder, out, ...flags) => parlorGrade('circle', folder, '--out', out, ...flags);

  test('runs only those whose files or settings changed, and loses no edit', () => {
    const [folder, out] = [
      folderOf({ 'ada/a.mjs': RIGHT, 'ben/a.mjs': '(', 'cy/a.mjs': '(' }),
      newFolder(),
    ];
    const [seed] = again(folder, out).stdout.split('\n');
    folderOf({ 'ben/a.mjs': RIGHT }, folder);
    rmSync(join(folder, 'cy'), { recursive: true });
    folderOf({ 'grades.csv': 'my own marks' }, out);

    const { stdout, stderr } = again(folder, out, '--rubric', fileOf('r.toml', 'limit = 3'));
    expect(stdout).toMatch(
      new RegExp(
        `^${seed}\n.*ada +3 of 3\nben +3 of 3\ncy +0 of 3.*ben: a later hand-in, from 0 to 3.* 1 had not changed`,
        's',
      ),
    );
    expect(readdirSync(join(out, 'feedback'))).toEqual(['ada.txt', 'ben.txt', 'cy.txt']);
    const [kept] = readdirSync(join(out, 'edited'));
    expect(readFileSync(join(out, 'edited', kept), 'utf8')).toBe('my own marks');
    expect(stderr).toContain(kept);
    expect(again(folder, out, '--timeout', '6').stdout).not.toContain('had not changed');
  });

  test.runIf(needsSignals('stopping a class')).each(['SIGINT', 'SIGKILL'])(
    'goes on after %s',
    async (signal) => {
      const slow = `(await import('node:fs')).writeFileSync('started', '');\nawait new Promise((wake) => setTimeout(wake, 50));\n${RIGHT}`;
      const [folder, out, temporary] = [
        folderOf({ 'ada/a.mjs': RIGHT, 'ben/a.mjs': slow }),
        newFolder(),
        newFolder(),
      ];
      const env = { ...process.env, TMPDIR: temporary };
      const { child, ended } = start(
        gradeWords('circle', folder, '--out', out, '--jobs', '1'),
        [],
        {
          env,
        },
      );
      const isRunning = (path) => path.endsWith('copy/started');
      const patiently = { timeout: 60_000 };
      await expect
        .poll(() => existsSync(join(out, '.parlor/students/ada.json')), patiently)
        .toBe(true);
      await expect
        .poll(() => readdirSync(temporary, { recursive: true }).some(isRunning), patiently)
        .toBe(true);

      child.kill(signal);
      await ended;
      await expect.poll(() => readdirSync(temporary), patiently).toEqual([]);
      expect(again(folder, out).stdout).toContain('Marked 2 of 2. 1 had not changed');
    },
  );
});

test.runIf(needsPosix('links', 'Windows lets few users make one'))('a link is not followed', () => {
  const folder = folderOf({ 'ada/a.mjs': RIGHT, 'ben/notes.txt': '' });
  symlinkSync('../ada/a.mjs', join(folder, 'ben/a.mjs'));
  const { points, skipped } = grade(folder);
  expect(points).toEqual({ ada: 100, ben: null });
  expect(skipped).toEqual([{ path: 'ben/a.mjs', reason: expect.stringContaining('link') }]);
});
