import { Refusal } from '@parlor/input';
import { describeOwnTypes, duelTable, type HouseRules } from '@parlor/tournament';
import { columns } from '../../console/figures.js';
import type { Output } from '../../console/output.js';
import { screenWidth } from '../../console/screen.js';
import { style } from '../../console/terminal/style.js';
import { describeChance } from './matchup.js';

// From a likely loss to a likely win, in orange and blue, which colour-blind readers can tell apart.
const SHADES = [208, 223, 255, 153, 75].map((shade) => style.bgAnsi256(shade).black);

/** The duel table. If a duel is too large to solve, the rest are shown before its `OddsError` is thrown. */
export async function showDuels(
  rules: HouseRules,
  { json }: { readonly json?: boolean },
  output: Output,
): Promise<void> {
  const { types } = rules;
  let unsolved: Error | undefined;
  const table = duelTable(rules, (error) => {
    if (error instanceof Refusal) throw error;
    unsolved ??= error;
  });
  if (json) await output.printJson({ types, firstStrikerWins: table });
  else await output.print(inWords(rules, table));
  if (unsolved) throw unsolved;
}

function inWords(rules: HouseRules, table: readonly number[][]): string {
  const assumptions = [
    "The row's fighter strikes first.",
    'Both start at full strength, and Harry Potter has not yet come back.',
    ...describeOwnTypes(rules),
  ];

  const heading = [
    "The exact chance that the row's fighter beats the column's, assuming:",
    ...assumptions,
  ];
  return [heading.join('\n  '), ...inParts(rules.types, table, screenWidth())].join('\n\n');
}

/** The table, split between its columns so that each part fits the width. */
function inParts(types: readonly string[], table: readonly number[][], width: number): string[] {
  const parts: string[] = [];
  for (let from = 0, to = 1; from < types.length; from = to++) {
    while (to < types.length && columns(cellsOf(from, to + 1)).indexOf('\n') <= width) to++;
    const shade = (cell: string, row: number, column: number): string => {
      const chance = column === 0 ? undefined : table[row - 1]?.[from + column - 1];
      if (chance === undefined) return cell;
      return (
        SHADES[Math.min(Math.floor(chance * SHADES.length), SHADES.length - 1)]?.(cell) ?? cell
      );
    };
    parts.push(columns(cellsOf(from, to), shade));
  }
  return parts;

  function cellsOf(from: number, to: number): string[][] {
    const rows = table.map((chances, row) => [
      `${types[row]}`,
      ...chances
        .slice(from, to)
        .map((chance) => (Number.isNaN(chance) ? 'unsolved' : describeChance(chance))),
    ]);
    return [['', ...types.slice(from, to)], ...rows];
  }
}
