import {
  exactOdds,
  HouseRules,
  readLineupFileUnder,
  readRulesFile,
  type Fighter,
  type Ranking,
  type TournamentTally,
} from '@parlor/tournament';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRepo, parlor, SCRATCH, wholeProcess } from './processes.js';
import type { Race, Side } from './race.js';

const LINEUP = inRepo('examples/five-a-side.csv');
const OURS = new HouseRules();
const FIGHTERS = readLineupFileUnder(OURS, readFileSync(LINEUP));
const EXACT = chanceOfA(FIGHTERS, OURS);

/** The sets of house rules whose odds are known. */
export const HOUSES: readonly string[] = [
  'half-of-damage',
  'share-of-current',
  'flat-roll',
  'full-recovery',
  'own-fighters',
];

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
      return checkShare(a, runs, EXACT);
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

export function underHouseRules(house: string): Race {
  return {
    title: 'Simulating five a side under house rules, 20 million runs',
    unit: 'tournaments',
    ours: simulation(2e7, 1, house),
    theirs: simulation(2e7, 1),
    target: { rate: 0.5 },
    rounds: 3,
  };
}

export function bestOrder(): Race {
  const flags = ['--lineup', LINEUP, '--json'];
  const others = FIGHTERS.filter(({ team }) => team === 'B');
  const best = parlor('tournament', 'best', ...flags, '--top', '120');
  return {
    title: 'Ranking the 120 orders of five a side',
    unit: 'runs',
    ours: wholeProcess('parlor tournament best', best, (output) => {
      const { exact, orders } = JSON.parse(output) as Ranking;
      const distinct = new Set(orders.map(({ places }) => places.join()));
      assert.ok(exact && distinct.size === 120, 'Not every order was solved.');
      assert.deepEqual(
        orders,
        orders.toSorted((one, other) => other.A - one.A),
      );
      for (const { fighters, A } of orders.filter((_, at) => [0, 60, 119].includes(at)))
        assertClose(A, chanceOfA([...fighters, ...others], OURS));
      return 1;
    }),
    theirs: wholeProcess(
      'parlor tournament odds',
      parlor('tournament', 'odds', ...flags),
      (output) => {
        assertClose((JSON.parse(output) as { A: number }).A, EXACT);
        return 1;
      },
    ),
    target: { time: 6 },
    rounds: 5,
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

function simulation(runs: number, threads: number, house?: string): Side {
  const flags = `--runs ${runs} --threads ${threads} --seed 1 --json`.split(' ');
  const file = house && inRepo(`packages/tournament/cases/house-rules/${house}.toml`);
  const exact = file ? chanceOfA(FIGHTERS, readRulesFile(readFileSync(file))) : EXACT;
  if (file) flags.push('--rules', file);
  const command = parlor('tournament', 'simulate', '--lineup', LINEUP, ...flags);
  return wholeProcess(house ?? `parlor --threads ${threads}`, command, (output) => {
    const tally = JSON.parse(output) as TournamentTally;
    assert.equal(tally.runs, runs);
    return checkShare(tally.counts.A / runs, runs, exact);
  });
}

function chanceOfA(fighters: readonly Fighter[], rules: HouseRules): number {
  return exactOdds(fighters.map(rules.createCharacter), rules).A;
}

function assertClose(chance: number, exact: number): void {
  assert.ok(Math.abs(chance - exact) < 1e-12, `A's chance was ${chance}, and should be ${exact}.`);
}

/** Team A's share must be within four standard errors of its exact chance. Gives back `runs`. */
function checkShare(share: number, runs: number, exact: number): number {
  const standardError = Math.sqrt((exact * (1 - exact)) / runs);
  assert.ok(
    Math.abs(share - exact) < 4 * standardError,
    `A won ${share}, and should win ${exact}.`,
  );
  return runs;
}
