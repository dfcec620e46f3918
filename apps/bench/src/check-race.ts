import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inRepo, parlor, SCRATCH, wholeProcess } from './processes.js';
import type { Race, Side } from './race.js';

/** The compiler goes first in each round, so the program is there to be checked. */
export function againstCompiling(): Race {
  const [folder, program] = [inRepo('apps/bench/student'), join(SCRATCH, 'student')];
  const sources = readdirSync(folder).filter((name) => name.endsWith('.cpp'));
  const compile = [
    'g++',
    '-std=c++14',
    ...sources.map((name) => join(folder, name)),
    '-o',
    program,
  ] as const;
  return {
    title: `Checking a tournament of ${sources.length} C++ files`,
    unit: 'programs',
    ours: wholeProcess(
      'parlor tournament check',
      parlor('tournament', 'check', '--seed', '1', '--', program),
      (output) => {
        assert.match(output, /PASS\. It played 50 games/);
        return 1;
      },
    ),
    theirs: wholeProcess('g++, not optimising', compile, () => 1),
    target: { time: 1 },
    rounds: 5,
  };
}

const STUDENTS = 6;
const HAS_SANDBOX = spawnSync('bwrap', ['--ro-bind', '/', '/', 'true']).status === 0;

export function twoJobs(): Race {
  const download = join(SCRATCH, 'class');
  for (let student = 1; student <= STUDENTS; student++)
    cpSync(inRepo('apps/bench/student'), join(download, `student-${student}`), { recursive: true });
  const grading = (jobs: number): Side => {
    const out = join(SCRATCH, `marks-${jobs}`);
    // The students are ours, so a computer with no sandbox can run them too.
    const flags = [
      ...(HAS_SANDBOX ? [] : ['--no-sandbox']),
      '--out',
      out,
      '--seed',
      '1',
      '--jobs',
      `${jobs}`,
    ];
    return wholeProcess(
      `--jobs ${jobs}`,
      parlor('grade', 'tournament', download, ...flags),
      (output) => {
        assert.equal(output.match(/100 of 100/g)?.length, STUDENTS);
        // Or the next round would find its work done.
        rmSync(out, { recursive: true });
        assert.doesNotMatch(output, /did not run again/);
        return STUDENTS;
      },
    );
  };
  return {
    title: `Grading ${STUDENTS} tournaments in C++`,
    unit: 'students',
    ours: grading(2),
    theirs: grading(1),
    target: { rate: 1.6 },
    rounds: 3,
  };
}
