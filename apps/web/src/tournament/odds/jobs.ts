// What the page asks a worker to do, so that it can go on being used meanwhile.
import { Refusal } from '@parlor/input';
import {
  duelTable,
  HouseRules,
  rankOrders,
  type Ranking,
  type RuleSettings,
  type Team,
} from '@parlor/tournament';
import { chancesOf, fightersOf, type Matchup } from './chances.js';

/** The duel table. A cell that has no odds is NaN, and `faults` says why. */
export interface Duels {
  readonly types: readonly string[];
  readonly table: readonly (readonly number[])[];
  readonly faults: readonly string[];
}

export const JOBS = { chances: chancesOf, duels, bestOrder } as const;

function duels(settings: RuleSettings): Duels {
  const rules = new HouseRules(settings);
  const faults = new Set<string>();
  const table = duelTable(rules, ({ message }) => faults.add(message));
  return { types: rules.types, table, faults: [...faults] };
}

function bestOrder(
  { team, ...matchup }: Matchup & { readonly team: Team },
  report: (percent: number) => void,
): Ranking | { readonly refusal: string } {
  const { fighters, rules } = fightersOf(matchup);
  const work = rankOrders(fighters, { rules, team, top: 1 });
  try {
    for (let reported = 0; ;) {
      const { done, value } = work.next();
      if (done) return value;
      const percent = Math.floor(100 * value.share);
      if (percent !== reported) report((reported = percent));
    }
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
