import { dependsOnStart, type RecoveryRule } from '../../characters/recovery.js';
import type { FirstStriker } from '../../first-striker.js';
import { remember } from '../../remember.js';
import { TEAMS, type Team } from '../../team.js';
import { overBudget, STEPS, type Budget } from '../budget.js';
import { certainly, type FighterState, type Spread } from '../fighter/fighter-state.js';
import { rested, winsIn, type Fight } from './fight-odds.js';
import { Grids, workOf } from './grids.js';

/** The most steps for one tournament's fights, all of which it keeps in memory. */
const STEPS_PER_TOURNAMENT = 5_000_000;
/** Past this, fights are forgotten between tournaments, to bound the memory. */
const MOST_FIGHTS_KEPT = 20_000;

/** Someone in a queue. Their spread is worked out only if they come to fight. */
export interface Contender {
  readonly spread: () => Spread;
}

/** One way for a fight to go: who wins, and what is then known of them. */
export interface Victory extends Contender {
  readonly team: Team;
  readonly chance: number;
}

type Solved = Map<Contender, Map<Contender, readonly Victory[]>>;

/** Solves fights, each only once however many tournaments have it. */
export class FightSolver {
  readonly #recovery: RecoveryRule;
  readonly #budget: Budget;
  readonly #grids = new Grids();
  readonly #newcomers = new Map<FighterState, Contender>();
  readonly #solved = new Map<FirstStriker, Solved>();
  #fightsKept: number = 0;
  #steps: number = 0;

  constructor(recovery: RecoveryRule, budget: Budget) {
    this.#recovery = recovery;
    this.#budget = budget;
  }

  /** Starts another tournament. */
  begin(): void {
    this.#steps = 0;
    if (this.#fightsKept < MOST_FIGHTS_KEPT) return;
    this.#solved.clear();
    this.#fightsKept = 0;
  }

  /** Fighters in one state are one contender, so that a fight of theirs is solved once. */
  newcomer(state: FighterState): Contender {
    return remember(this.#newcomers, state, () => ({ spread: () => certainly(state) }));
  }

  victories(a: Contender, b: Contender, first: FirstStriker): readonly Victory[] {
    const solved = remember(this.#solved, first, (): Solved => new Map());
    const againstA = remember(solved, a, () => new Map<Contender, readonly Victory[]>());
    this.#spend(TEAMS.length);
    return remember(againstA, b, () => this.#solve(a.spread(), b.spread(), first));
  }

  #solve(A: Spread, B: Spread, first: FirstStriker): readonly Victory[] {
    const fight: Fight = { fighters: { A, B }, first, grid: this.#grids.of({ A, B }) };
    const stepsPerPass = workOf(fight.grid) * STEPS.product;
    this.#spend(STEPS.setUp + stepsPerPass);
    this.#fightsKept++;
    const wins = winsIn(fight);

    return TEAMS.map((team) => {
      const total = wins[team].reduce((sum, chance) => sum + chance, 0);
      const workOut = (): Spread => {
        if (dependsOnStart(this.#recovery)) this.#spend(stepsPerPass * fight.fighters[team].length);
        const spread = rested(team, fight, wins, this.#recovery);
        return spread.map(({ state, chance }) => ({ state, chance: chance / total }));
      };
      let spread: Spread | undefined;
      return { team, chance: total, spread: () => (spread ??= workOut()) };
    });
  }

  #spend(steps: number): void {
    this.#budget.spend(steps);
    if ((this.#steps += steps) > STEPS_PER_TOURNAMENT) throw overBudget();
  }
}
