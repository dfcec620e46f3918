import {
  createCharacter,
  duelTable,
  exactOdds,
  FIGHTER_TYPES,
  OddsError,
  type TournamentOdds,
} from '@parlor/tournament';
import { Failure } from '../../console/failure.js';
import { columns, percent } from '../../console/figures.js';
import type { Output } from '../../console/output.js';
import { style } from '../../console/terminal/style.js';
import { describeMatchup, labelled, loadMatchup, type Matchup } from './matchup.js';

export interface OddsFlags {
  readonly lineup?: string;
  readonly first?: string;
  readonly json?: boolean;
}

const DECIMALS = 4;

// From a likely loss to a likely win, in orange and blue, which colour-blind readers can tell apart.
const SHADES = [208, 223, 255, 153, 75].map((shade) => style.bgAnsi256(shade).black);

/** `parlor tournament odds`. `simulate` is the command to suggest if the lineups are too long. */
export async function showOdds(flags: OddsFlags, simulate: string, output: Output): Promise<void> {
  if (flags.lineup === undefined) return showDuels(flags, output);

  const matchup = await loadMatchup(flags.lineup, flags.first);
  const odds = solve(matchup, simulate);
  if (flags.json) return output.printJson({ ...odds, first: matchup.first });
  const rows = labelled(odds, odds.survives).map(([label, chance]) => [
    label,
    describeChance(chance),
  ]);
  await output.print(`${columns([['', 'Exact chance'], ...rows])}\n\n${describeMatchup(matchup)}`);
}

function solve({ lineup, first }: Matchup, simulate: string): TournamentOdds {
  try {
    return exactOdds(lineup.map(createCharacter), { first });
  } catch (error) {
    if (!(error instanceof OddsError)) throw error;
    throw new Failure(`Error: ${error.message}\nSee "${simulate} --help".`);
  }
}

async function showDuels({ json }: OddsFlags, output: Output): Promise<void> {
  const table = duelTable();
  if (json) return output.printJson({ types: FIGHTER_TYPES, firstStrikerWins: table });

  const rows = table.map((chances, row) => [
    `${FIGHTER_TYPES[row]}`,
    ...chances.map(describeChance),
  ]);
  const shade = (cell: string, row: number, column: number): string => {
    const chance = table[row - 1]?.[column - 1];
    return chance === undefined
      ? cell
      : (SHADES[Math.floor(chance * SHADES.length)]?.(cell) ?? cell);
  };
  await output.print(`The exact chance that the row's fighter beats the column's, assuming:
  The row's fighter strikes first.
  Both start at full strength, and Harry Potter has not yet come back.

${columns([['', ...FIGHTER_TYPES], ...rows], shade)}`);
}

/** Rounding must not turn what is only unlikely into what cannot happen. */
function describeChance(chance: number): string {
  const smallest = 10 ** -(DECIMALS + 2);
  if (chance > 0 && chance < smallest) return `<${percent(smallest, DECIMALS)}`;
  return percent(chance, DECIMALS);
}
