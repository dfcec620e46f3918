import { exactOdds, OddsError } from '@parlor/tournament';
import { Failure } from '../../console/failure.js';
import { fittedTable } from '../../console/figures.js';
import type { Output } from '../../console/output.js';
import { showDuels } from './duels.js';
import {
  describeChance,
  describeMatchup,
  fightersOf,
  labelled,
  loadMatchup,
  type Matchup,
} from './matchup.js';
import { loadRules, type RulesFlags } from './rules.js';

export interface OddsFlags extends RulesFlags {
  readonly lineup?: string;
  readonly json?: boolean;
}

/** `parlor tournament odds`. `simulate` is the command to suggest if there are no exact odds. */
export async function showOdds(flags: OddsFlags, simulate: string, output: Output): Promise<void> {
  try {
    if (flags.lineup === undefined) await showDuels(await loadRules(flags), flags, output);
    else await showTournament(await loadMatchup(flags.lineup, flags), flags, output);
  } catch (error) {
    if (!(error instanceof OddsError)) throw error;
    throw new Failure(`Error: ${error.message}\nSee "${simulate} --help".`);
  }
}

async function showTournament(
  matchup: Matchup,
  { json }: OddsFlags,
  output: Output,
): Promise<void> {
  const odds = exactOdds(fightersOf(matchup), matchup.rules);
  if (json) return output.printJson({ ...odds, first: matchup.rules.first });
  const rows = labelled(odds, odds.survives).map(([label, chance]) => [
    label,
    describeChance(chance),
  ]);
  await output.print(
    `${fittedTable([['', 'Exact chance'], ...rows])}\n\n${describeMatchup(matchup)}`,
  );
}
