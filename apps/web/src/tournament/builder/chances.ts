import { chanceInterval, simulate, type Interval } from '@parlor/dice';
import { Refusal } from '@parlor/input';
import {
  createCharacter,
  exactOdds,
  OddsError,
  tournamentSimulation,
  type LineupEntry,
  type Result,
} from '@parlor/tournament';

/** A place in a lineup. Names do not change the odds. */
export type Slot = Pick<LineupEntry, 'team' | 'type'>;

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
const MOST_FIGHTERS_IN_ALL_RUNS = 50_000_000;

/** Exact when the lineups are short enough, and otherwise simulated. */
export function chancesOf(slots: readonly Slot[]): Chances {
  const fighters = slots.map((slot) => createCharacter({ ...slot, name: slot.type }));
  try {
    const odds = exactOdds(fighters);
    return { each: RESULTS.map((result) => ({ result, chance: odds[result] })) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    if (!(error instanceof OddsError)) throw error;
  }

  // One seed, so that the same lineups always show the same figures.
  const runs = Math.min(MOST_RUNS, Math.ceil(MOST_FIGHTERS_IN_ALL_RUNS / slots.length));
  const { counts } = simulate(tournamentSimulation(fighters), { seed: 1, runs });
  const each = RESULTS.map((result) => ({
    result,
    chance: counts[result] / runs,
    interval: chanceInterval(counts[result], runs),
  }));
  return { each, runs };
}
