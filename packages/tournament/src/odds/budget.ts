import { OddsError } from './odds-error.js';

/** About ten seconds' worth. Work is counted in steps and not by a clock, so that every machine gives the same result. */
export const MOST_STEPS: number = 100_000_000;

/** What each kind of work costs. A step is as long as one branch of the tree of winners takes. */
export const STEPS = {
  /** Running a fighter's real method on one way that the dice can fall, or rolling one of those dice. */
  roll: 5,
  /** One blow of the trial that shows whether two types' fight would end. */
  blow: 10,
  /** Adding one chance to a spread, or following one move along a track. */
  share: 1 / 4,
  /** One product of the arithmetic within a fight. */
  product: 1 / 64,
  /** Setting up and keeping a fight that has not been met before, or an order of a team. */
  setUp: 200,
} as const;

/** All the solver's work for one command is paid from one of these. */
export class Budget {
  #spent: number = 0;
  #limit: number = MOST_STEPS;

  get spent(): number {
    return this.#spent;
  }

  /** From now on, so many more steps may be spent. */
  allow(steps: number): void {
    this.#limit = this.#spent + steps;
  }

  /** For work that is about to be done. Throws an `OddsError` if there is not enough left. */
  spend(steps: number): void {
    if (this.#spent + steps > this.#limit) throw overBudget();
    this.#spent += steps;
  }
}

export function overBudget(): OddsError {
  return new OddsError(
    'OVER_BUDGET',
    'These fights are too many or too long to solve exactly. Use simulate instead, or give the fighters less strength or smaller dice.',
  );
}
