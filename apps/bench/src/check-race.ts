import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inRepo, parlor, SCRATCH, wholeProcess } from './processes.js';
import type { Race } from './race.js';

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
