import {
  describeAssumptions,
  MAX_LINEUP_FILE_BYTES,
  readLineupFileUnder,
  type ByTeam,
  type Character,
  type HouseRules,
  type Fighter,
  type Result,
} from '@parlor/tournament';
import { percent, withCommas } from '../../console/figures.js';
import { loadFile } from '../../console/load-file.js';
import { loadRules, type RulesFlags } from './rules.js';

const DECIMALS = 4;

/** The tournament that a command is asked about. */
export interface Matchup {
  readonly lineup: readonly Fighter[];
  readonly rules: HouseRules;
}

export async function loadMatchup(path: string, flags: RulesFlags): Promise<Matchup> {
  const rules = await loadRules(flags);
  const lineup = await loadFile(path, MAX_LINEUP_FILE_BYTES, (...file) =>
    readLineupFileUnder(rules, ...file),
  );
  return { lineup, rules };
}

export function fightersOf({ lineup, rules }: Matchup): Character[] {
  return lineup.map(rules.createCharacter);
}

/** The teams' sizes, and the rules that the figures rest on. */
export function describeMatchup({ lineup, rules }: Matchup): string {
  const onA = lineup.filter(({ team }) => team === 'A').length;
  const sizes = `${withCommas(onA)} on Team A against ${withCommas(lineup.length - onA)} on Team B`;
  return [`For ${sizes}, assuming:`, ...describeAssumptions(rules)].join('\n  ');
}

/** An exact chance. Rounding must not turn what is only unlikely into what cannot happen. */
export function describeChance(chance: number): string {
  const smallest = 10 ** -(DECIMALS + 2);
  if (chance > 0 && chance < smallest) return `<${percent(smallest, DECIMALS)}`;
  return percent(chance, DECIMALS);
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
