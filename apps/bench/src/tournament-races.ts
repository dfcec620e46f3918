import {
  createCharacter,
  exactOdds,
  readLineupFile,
  type TournamentTally,
} from '@parlor/tournament';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRepo, parlor, SCRATCH, wholeProcess } from './processes.js';
import type { Race, Side } from './race.js';

const LINEUP = inRepo('examples/five-a-side.csv');
const EXACT = exactOdds(readLineupFile(readFileSync(LINEUP)).map(createCharacter)).A;

export function againstCpp(): Race {
  const baseline = join(SCRATCH, 'baseline');
  const compiled = spawnSync('g++', ['-O2', '-o', baseline, inRepo('apps/bench/baseline.cpp')]);
  if (compiled.status !== 0) throw new Error('The C++ baseline needs a working g++ on the PATH.');
  return {
    title: 'Simulating five a side, 20 million runs',
    unit: 'tournaments',
    ours: simulation(2e7, 1),
    theirs: wholeProcess('C++, die by die', [baseline, '2000000'], (output) => {
      const { runs, a } = JSON.parse(output) as { runs: number; a: number };
      return checkShare(a, runs);
    }),
    target: { rate: 10 },
    rounds: 5,
  };
}

export function twoThreads(): Race {
  return {
    title: 'Simulating five a side, 100 million runs',
    unit: 'tournaments',
    ours: simulation(1e8, 2),
    theirs: simulation(1e8, 1),
    target: { rate: 1.7 },
    rounds: 6,
  };
}

export function duelOdds(): Race {
  const table = (json: string): number[] =>
    (JSON.parse(json) as { firstStrikerWins: number[][] }).firstStrikerWins.flat();
  const expected = table(readFileSync(inRepo('packages/tournament/cases/exact-odds.json'), 'utf8'));
  return {
    title: 'The exact odds of every duel',
    unit: 'runs',
    ours: wholeProcess('parlor tournament odds', parlor('tournament', 'odds'), (output) => {
      const percentages = expected.map((chance) => `${(100 * chance).toFixed(4)}%`);
      assert.deepEqual(output.match(/[\d.]+%/g), percentages);
      return 1;
    }),
    theirs: wholeProcess('parlor --version', parlor('--version'), (output) => {
      assert.match(output, /^\d+\.\d+\.\d+\n$/);
      return 1;
    }),
    target: { time: 6 },
    rounds: 20,
  };
}

function simulation(runs: number, threads: number): Side {
  const flags = `--runs ${runs} --threads ${threads} --seed 1 --json`.split(' ');
  const command = parlor('tournament', 'simulate', '--lineup', LINEUP, ...flags);
  return wholeProcess(`parlor --threads ${threads}`, command, (output) => {
    const tally = JSON.parse(output) as TournamentTally;
    assert.equal(tally.runs, runs);
    return checkShare(tally.counts.A / runs, runs);
  });
}

/** Team A's share must be within four standard errors of its exact chance. Gives back `runs`. */
function checkShare(share: number, runs: number): number {
  const standardError = Math.sqrt((EXACT * (1 - EXACT)) / runs);
  assert.ok(
    Math.abs(share - EXACT) < 4 * standardError,
    `A won ${share}, and should win ${EXACT}.`,
  );
  return runs;
}
