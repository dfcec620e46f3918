import type { Simulation } from '@parlor/dice';
import {
  createCharacter,
  describeAssumptions,
  MAX_LINEUP_FILE_BYTES,
  readFirstStriker,
  readLineupFile,
  tournamentSimulation,
  type ByTeam,
  type FirstStriker,
  type LineupEntry,
  type Result,
  type TournamentTally,
} from '@parlor/tournament';
import { readFlag } from '../../console/commands/flags.js';
import { withCommas } from '../../console/figures.js';
import { loadFile } from '../../console/load-file.js';

/** The tournament that `odds` or `simulate` is asked about. */
export interface Matchup {
  readonly lineup: readonly LineupEntry[];
  readonly first: FirstStriker;
}

/** Reads `--lineup` and `--first`. */
export async function loadMatchup(path: string, first: string | undefined): Promise<Matchup> {
  return {
    first: readFlag('--first', first, readFirstStriker) ?? 'coin',
    lineup: await loadFile(path, MAX_LINEUP_FILE_BYTES, readLineupFile),
  };
}

/** The same on every thread. */
export function simulationOf({ lineup, first }: Matchup): Simulation<TournamentTally> {
  return tournamentSimulation(lineup.map(createCharacter), { first });
}

/** The teams' sizes, and the rules that the figures rest on. */
export function describeMatchup({ lineup, first }: Matchup): string {
  const onA = lineup.filter(({ team }) => team === 'A').length;
  const sizes = `${withCommas(onA)} on Team A against ${withCommas(lineup.length - onA)} on Team B`;
  return [`For ${sizes}, assuming:`, ...describeAssumptions(first)].join('\n  ');
}

/** The five outcomes that are reported, each with its figure. */
export function labelled(
  results: Readonly<Record<Result, number>>,
  survives: ByTeam<number>,
): [label: string, figure: number][] {
  return [
    ['Team A wins on score', results.A],
    ['Team B wins on score', results.B],
    ['The scores tie', results.tie],
    ['Team A survives', survives.A],
    ['Team B survives', survives.B],
  ];
}
