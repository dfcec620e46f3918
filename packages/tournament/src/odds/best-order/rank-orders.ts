import { chanceInterval, type Interval } from '@parlor/dice';
import type { Character } from '../../characters/character.js';
import { OUR_RULES, type HouseRules } from '../../house-rules/house-rules.js';
import { lineUp } from '../fighter/team-states.js';
import { remember } from '../../remember.js';
import type { Result } from '../../scoring.js';
import type { Fighter, Team } from '../../team.js';
import { countOrders, orderOf, placesIn } from './orders.js';
import { OrderSearch } from './search-orders.js';
import { solveOrders } from './solve-orders.js';
import type { Findings, Measured, RankingProgress, Trial } from './trial.js';

export interface RankingOptions {
  readonly rules?: HouseRules;
  /** Whose orders are ranked. The default is A. */
  readonly team?: Team;
  /** How many of the best are wanted. The default is 5. */
  readonly top?: number;
  /** For a search. The default is 1. */
  readonly seed?: number;
  /** Asked often. Once it is true, the ranking is soon given as far as it has come. */
  readonly isStopped?: () => boolean;
}

/** One order of a team, and the chance of each result with it. */
export interface RankedOrder extends Readonly<Record<Result, number>> {
  readonly fighters: readonly Fighter[];
  /** Where each of them stood in the given order, from 0. */
  readonly places: readonly number[];
  /** From 1, among the orders that were measured. Equal chances share a rank. */
  readonly rank: number;
  /** The 95% interval of each chance, if they are from a simulation. */
  readonly intervals?: Readonly<Record<Result, Interval>>;
}

/** A team's orders, by its chance of winning. */
export interface Ranking {
  readonly team: Team;
  /** Whether every order was solved. */
  readonly exact: boolean;
  /** Whether it was stopped early. */
  readonly partial: boolean;
  /** How many distinct orders there are, how many were looked at, and how many are ranked. */
  readonly count: number;
  readonly tried: number;
  readonly ranked: number;
  /** The simulated runs behind each order's chances, after a search. */
  readonly runs?: number;
  readonly given: RankedOrder;
  /** The best first. */
  readonly orders: readonly RankedOrder[];
  readonly worst: RankedOrder;
  /** Whether the best beats the given order by more than chance could explain. */
  readonly hasClearGain: boolean;
}

/** Exact chances that are closer than this differ only by rounding. */
const DECIMALS = 12;

/**
 * Ranks the orders of one team against the other's: exactly if that takes up to about ten seconds,
 * and otherwise by a search. It works only as its progress is pulled, and returns the ranking.
 */
export function* rankOrders(
  fighters: Iterable<Character>,
  options: RankingOptions = {},
): Generator<RankingProgress, Ranking, void> {
  const {
    rules = OUR_RULES,
    team = 'A',
    top = 5,
    seed = 1,
    isStopped = (): boolean => false,
  } = options;
  const matchup = lineUp(fighters, rules);
  const trial = { matchup, team, given: orderOf(matchup.states[team]), isStopped };
  const findings = (yield* solveOrders(trial)) ?? (yield* new OrderSearch(trial, seed).run(top));
  return rankingOf(trial, findings, top);
}

function rankingOf({ matchup, team, given }: Trial, findings: Findings, top: number): Ranking {
  const { measured, tried, runs, wasStopped } = findings;
  const chanceOf = (entry: Measured): number => Math.round(entry[team] * 10 ** DECIMALS);
  // The sort is stable, so the given order stays ahead of any that is no better.
  const sorted = measured.toSorted((one, other) => chanceOf(other) - chanceOf(one));
  const ranks = new Map<number, number>();
  sorted.forEach((entry, at) => remember(ranks, chanceOf(entry), () => at + 1));

  function ranked(entry: Measured): RankedOrder {
    const { A, B, tie, order } = entry;
    const places = placesIn(given, order);
    const fighters = places.map((place) => matchup.fighters[team][place]!.toJSON());
    const around = (chance: number, of: number): Interval =>
      chanceInterval(Math.round(chance * of), of);
    const intervals = runs && { A: around(A, runs), B: around(B, runs), tie: around(tie, runs) };
    return {
      fighters,
      places,
      A,
      B,
      tie,
      rank: ranks.get(chanceOf(entry))!,
      ...(intervals && { intervals }),
    };
  }

  const [asGiven, best] = [ranked(measured[0]!), ranked(sorted[0]!)];
  const overlap = best.intervals && best.intervals[team][0] <= asGiven.intervals![team][1];
  return {
    team,
    exact: runs === undefined && !wasStopped,
    partial: wasStopped,
    count: countOrders(given),
    tried,
    ranked: measured.length,
    ...(runs && { runs }),
    given: asGiven,
    orders: sorted.slice(0, top).map(ranked),
    worst: ranked(sorted.at(-1)!),
    hasClearGain: asGiven.rank > 1 && !overlap,
  };
}
