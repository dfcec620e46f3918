import { chanceInterval, simulate, type Interval } from '@parlor/dice';
import { Refusal } from '@parlor/input';
import {
  exactOdds,
  HouseRules,
  OddsError,
  tournamentSimulation,
  type Character,
  type Fighter,
  type Result,
  type RuleSettings,
} from '@parlor/tournament';

/** A tournament, as a worker is told of it. Names do not change the odds. */
export interface Matchup {
  readonly slots: readonly Pick<Fighter, 'team' | 'type'>[];
  readonly settings?: RuleSettings;
}

export interface Chance {
  readonly result: Result;
  readonly chance: number;
  /** None for an exact chance. */
  readonly interval?: Interval;
}

/** The chance of each result, and how many runs they are from if not exact; or why there are none. */
export type Chances =
  { readonly each: readonly Chance[]; readonly runs?: number } | { readonly refusal: string };

const RESULTS: readonly Result[] = ['A', 'tie', 'B'];

// Either takes a second or two.
const MOST_RUNS = 1_000_000;
const MOST_BLOCKS = 24;

/** Exact when the lineups are short enough, and otherwise simulated. */
export function chancesOf(matchup: Matchup): Chances {
  const { fighters, rules } = fightersOf(matchup);
  try {
    const odds = exactOdds(fighters, rules);
    return { each: RESULTS.map((result) => ({ result, chance: odds[result] })) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    if (!(error instanceof OddsError)) throw error;
  }

  // One seed, so that the same lineups always show the same figures.
  const simulation = tournamentSimulation(fighters, rules);
  const { runsPerBlock, promptRuns } = simulation;
  const runs = Number(Math.min(MOST_RUNS, MOST_BLOCKS * runsPerBlock, promptRuns).toPrecision(2));
  const { counts } = simulate(simulation, { seed: 1, runs });
  const each = RESULTS.map((result) => ({
    result,
    chance: counts[result] / runs,
    interval: chanceInterval(counts[result], runs),
  }));
  return { each, runs };
}

export function fightersOf({ slots, settings }: Matchup): {
  fighters: Character[];
  rules: HouseRules;
} {
  const rules = new HouseRules(settings);
  return {
    rules,
    fighters: slots.map((slot) => rules.createCharacter({ ...slot, name: slot.type })),
  };
}
