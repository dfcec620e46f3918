import type { SeededDice } from '@parlor/dice';
import { Refusal } from '@parlor/input';
import type { Team } from '../../team.js';
import type { Endings } from '../endings.js';

/** `tables` draws each fight whole from its exact odds. `die-by-die` plays the real game, and is far slower. */
export type SimulationMethod = 'tables' | 'die-by-die';

/** Plays one tournament many times. */
export interface Sampler {
  readonly method: SimulationMethod;
  /** As many as last some milliseconds. Changing this changes what a seed gives. */
  readonly runsPerBlock: number;
  /** As many as last up to about ten seconds. */
  readonly promptRuns: number;
  /** Rearranges a team for the runs to come. `order` has places in its lineup as that was given. */
  reorder(team: Team, order: readonly number[]): void;
  /** What it gives is good until the next call. */
  play(runs: number, dice: SeededDice): Endings;
}

export function tooLongToPlay(): Refusal {
  return new Refusal(
    'This tournament has too many blows to be played often enough for an estimate. Use fewer fighters, or give them less strength or armor.',
  );
}
