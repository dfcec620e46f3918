import { TEAMS, type Team } from '../../team.js';
import { totalChance, type Spread } from '../fighter/fighter-state.js';
import type { FirstStriker } from '../first-striker.js';
import { OddsError } from '../odds-error.js';
import { remember } from '../remember.js';
import { fightOdds } from './fight-odds.js';

/** A step is one branch of the tree of winners, or one pair of conditions within a fight. */
const MAX_STEPS = 5_000_000;

/** What it costs to set up and keep a fight that has not been met before. */
const STEPS_PER_NEW_FIGHT = 200;

/** One way for a fight to go: who wins, and what is then known of them. */
export interface Victory {
  readonly team: Team;
  readonly chance: number;
  readonly winner: Spread;
}

/** Solves the fights of one tournament, each only once, within a budget of work. */
export class FightSolver {
  readonly #first: FirstStriker;
  readonly #solved = new Map<Spread, Map<Spread, readonly Victory[]>>();
  #steps: number = 0;

  constructor(first: FirstStriker) {
    this.#first = first;
  }

  victories(a: Spread, b: Spread): readonly Victory[] {
    const againstA = remember(this.#solved, a, () => new Map<Spread, readonly Victory[]>());
    const victories = remember(againstA, b, () => this.#solve(a, b));
    this.#spend(victories.length);
    return victories;
  }

  #solve(A: Spread, B: Spread): readonly Victory[] {
    const { wins, pairs } = fightOdds({ A, B }, this.#first);
    this.#spend(STEPS_PER_NEW_FIGHT + pairs);
    return TEAMS.map((team) => {
      const total = totalChance(wins[team]);
      const winner = wins[team].map(({ state, chance }) => ({ state, chance: chance / total }));
      return { team, chance: total, winner };
    });
  }

  #spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps <= MAX_STEPS) return;
    throw new OddsError(
      'OVER_BUDGET',
      `These lineups are too long to solve exactly in ${MAX_STEPS / 1e6} million steps. Use simulate instead.`,
    );
  }
}
