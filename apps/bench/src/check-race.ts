import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inRepo, parlor, SCRATCH, wholeProcess } from './processes.js';
import type { Race, Side } from './race.js';

const STUDENTS = 6;
const FOLDER = inRepo('apps/bench/student');
const SOURCES = readdirSync(FOLDER).filter((name) => name.endsWith('.cpp'));
const PROGRAM = join(SCRATCH, 'student');
const HAS_SANDBOX = spawnSync('bwrap', ['--ro-bind', '/', '/', 'true']).status === 0;

/** The compiler goes first in each round, so the program is there to be checked. */
export function againstCompiling(): Race {
  return {
    title: `Checking a tournament of ${SOURCES.length} C++ files`,
    unit: 'programs',
    ours: wholeProcess(
      'parlor tournament check',
      parlor('tournament', 'check', '--seed', '1', '--', PROGRAM),
      (output) => {
        assert.match(output, /PASS\. It played 50 games/);
        return 1;
      },
    ),
    theirs: compiling(1),
    target: { time: 1 },
    rounds: 5,
  };
}

export function gradingAgainstCompiling(): Race {
  return {
    title: `Grading ${STUDENTS} tournaments in C++, on one job`,
    unit: 'classes',
    ours: grading(1),
    theirs: compiling(STUDENTS),
    target: { time: 1.6 },
    rounds: 3,
  };
}

export function twoJobs(): Race {
  return {
    title: `Grading ${STUDENTS} tournaments in C++`,
    unit: 'classes',
    ours: grading(2),
    theirs: grading(1),
    target: { rate: 1.6 },
    rounds: 3,
  };
}

function compiling(times: number): Side {
  const paths = SOURCES.map((name) => join(FOLDER, name));
  const once = wholeProcess('g++, not optimising', ['g++', ...paths, '-o', PROGRAM], () => 1);
  return {
    ...once,
    run(): ReturnType<Side['run']> {
      for (let time = 1; time < times; time++) once.run();
      return once.run();
    },
  };
}

function grading(jobs: number): Side {
  const [download, out] = [join(SCRATCH, 'class'), join(SCRATCH, `marks-${jobs}`)];
  for (let student = 1; student <= STUDENTS; student++)
    cpSync(FOLDER, join(download, `student-${student}`), { recursive: true });
  // The students are ours, so a computer with no sandbox can run them too.
  const flags = [...(HAS_SANDBOX ? [] : ['--no-sandbox']), '--seed', '1', '--jobs', `${jobs}`];
  return wholeProcess(
    `parlor grade --jobs ${jobs}`,
    parlor('grade', 'tournament', download, '--out', out, ...flags),
    (output) => {
      assert.equal(output.match(/55 of 55/g)?.length, STUDENTS);
      assert.equal(
        readFileSync(join(out, 'grades.csv'), 'utf8').includes('memory was not checked'),
        false,
      );
      // Or the next round would find its work done.
      rmSync(out, { recursive: true });
      return 1;
    },
  );
}
