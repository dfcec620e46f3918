import type { Matchup } from '../fighter/team-states.js';
import type { Result } from '../../scoring.js';
import type { Team } from '../../team.js';
import type { Order } from './orders.js';

/** What is asked: how the orders of `team` compare, when the other team stays as it is. */
export interface Trial {
  readonly matchup: Matchup;
  readonly team: Team;
  readonly given: Order;
  /** Whether to wind up with what is known so far. */
  readonly isStopped: () => boolean;
}

/** An order, with the chance of each result. */
export interface Measured extends Readonly<Record<Result, number>> {
  readonly order: Order;
}

/** How far the work has come. It starts again from 0 if solving gives way to searching. */
export interface RankingProgress {
  readonly stage: 'solving' | 'searching';
  /** From 0 to 1. */
  readonly share: number;
}

/** What came of a trial. */
export interface Findings {
  /** The given order is the first. */
  readonly measured: readonly Measured[];
  /** How many orders were looked at, which in a search is more than were measured. */
  readonly tried: number;
  /** The simulated runs behind each of the figures. None if they are exact. */
  readonly runs?: number;
  readonly wasStopped: boolean;
}
