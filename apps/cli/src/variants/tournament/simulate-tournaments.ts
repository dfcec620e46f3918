import { chanceInterval } from '@parlor/dice';
import type { TournamentTally } from '@parlor/tournament';
import type { Output } from '../../console/output.js';
import { workerBeside } from '../../console/simulating/block-player.js';
import type { SimulateFlags } from '../../console/simulating/flags.js';
import { commonJson, heading, outcomeTable } from '../../console/simulating/report.js';
import { runSimulation, type Results } from '../../console/simulating/run-simulation.js';
import { describeMatchup, labelled, loadMatchup, simulationOf, type Matchup } from './matchup.js';

export interface SimulateTournamentFlags extends SimulateFlags {
  readonly lineup: string;
  readonly first?: string;
}

// The default keeps to a few seconds, however long the lineups are.
const DEFAULT_RUNS = 1_000_000;
const DEFAULT_FIGHTERS = 200_000_000;

/** `parlor tournament simulate`. */
export async function simulateTournaments(
  flags: SimulateTournamentFlags,
  output: Output,
): Promise<void> {
  const matchup = await loadMatchup(flags.lineup, flags.first);
  const job = {
    input: matchup,
    create: simulationOf,
    worker: workerBeside(import.meta.url, 'tournament-worker'),
    defaultRuns: Math.min(DEFAULT_RUNS, Math.floor(DEFAULT_FIGHTERS / matchup.lineup.length)),
  };
  const results = await runSimulation(job, flags);
  if (flags.json) await output.printJson(asJson(matchup, results));
  else await output.print(inWords(matchup, results));
}

function asJson({ first }: Matchup, results: Results<TournamentTally>): object {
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
