import { chanceInterval } from '@parlor/dice';
import { tournamentSimulation, type TournamentTally } from '@parlor/tournament';
import type { Output } from '../../console/output.js';
import { workerBeside } from '../../console/simulating/block-player.js';
import type { SimulateFlags } from '../../console/simulating/flags.js';
import { commonJson, heading, outcomeTable } from '../../console/simulating/report.js';
import { runSimulation, type Results } from '../../console/simulating/run-simulation.js';
import { describeMatchup, fightersOf, labelled, loadMatchup, type Matchup } from './matchup.js';
import type { RulesFlags } from './rules.js';

export interface SimulateTournamentFlags extends SimulateFlags, RulesFlags {
  readonly lineup: string;
}

const DEFAULT_RUNS = 1_000_000;

const DIE_BY_DIE =
  'Note: These rules are too large for the tables, so every fight is rolled die by die, which is slower.\n';

/** `parlor tournament simulate`. */
export async function simulateTournaments(
  flags: SimulateTournamentFlags,
  output: Output,
): Promise<void> {
  const matchup = await loadMatchup(flags.lineup, flags);
  const { lineup, rules } = matchup;
  const simulation = tournamentSimulation(fightersOf(matchup), rules);
  const { method, promptRuns } = simulation;
  if (method === 'die-by-die') process.stderr.write(DIE_BY_DIE);

  const job = {
    simulation,
    input: { lineup, settings: rules.toJSON() },
    worker: workerBeside(import.meta.url, 'tournament-worker'),
    defaultRuns: Math.min(DEFAULT_RUNS, promptRuns),
  };
  const results = await runSimulation(job, flags);
  if (flags.json) await output.printJson({ ...asJson(matchup, results), method });
  else
    await output.print(
      inWords(matchup, results) +
        (method === 'tables' ? '' : '\n\nEvery fight was rolled die by die.'),
    );
}

function asJson({ rules: { first } }: Matchup, results: Results<TournamentTally>): object {
  const { runs, fights, counts, survives } = results.tally;
  const intervalsOf = (counted: Readonly<Record<string, number>>): object =>
    Object.fromEntries(
      Object.entries(counted).map(([key, count]) => [key, chanceInterval(count, runs)]),
    );
  const intervals = { counts: intervalsOf(counts), survives: intervalsOf(survives) };
  return { ...commonJson(results), first, fights, counts, survives, intervals };
}

function inWords(matchup: Matchup, results: Results<TournamentTally>): string {
  const { runs, fights, counts, survives } = results.tally;
  return [
    `${heading(results, 'tournament')} Fights in each, on average: ${(fights / runs).toFixed(2)}.`,
    outcomeTable(labelled(counts, survives), runs),
    describeMatchup(matchup),
  ].join('\n\n');
}
