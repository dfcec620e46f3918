import { MOST_STEPS, STEPS } from '../budget.js';
import { solveTournament } from '../exact-odds.js';
import { FightSolver } from '../fight/fight-solver.js';
import { isTooLarge } from '../odds-error.js';
import { countOrders, everyOrder, placesIn, type Order } from './orders.js';
import type { Findings, Measured, RankingProgress, Trial } from './trial.js';

/** The first orders have nobody's work to share, so the pace is judged only after this many steps. */
const STEPS_BEFORE_JUDGING = MOST_STEPS / 20;
/** If the first order takes more, the search needs the rest of the time. */
const STEPS_FOR_THE_FIRST = MOST_STEPS / 4;

/** The exact odds of every order, from one solver, which meets most fights many times. Nothing if that is too much work. */
export function* solveOrders(trial: Trial): Generator<RankingProgress, Findings | undefined, void> {
  const { matchup, team, given, isStopped } = trial;
  const count = countOrders(given);
  if (count * STEPS.setUp > MOST_STEPS) return undefined;

  const { rules, budget } = matchup;
  const solver = new FightSolver(rules.recovery, budget);
  const measured: Measured[] = [];
  for (const order of givenFirst(given)) {
    if (measured.length > 0 && isStopped()) break;
    const lineup = placesIn(given, order).map((place) => matchup.states[team][place]!);
    try {
      budget.allow(measured.length === 0 ? STEPS_FOR_THE_FIRST : MOST_STEPS - budget.spent);
      budget.spend(STEPS.setUp + given.length);
      const { A, B, tie } = solveTournament(
        { ...matchup, states: { ...matchup.states, [team]: lineup } },
        solver,
      );
      measured.push({ order, A, B, tie });
    } catch (error) {
      if (isTooLarge(error)) return undefined;
      throw error;
    }

    const share = measured.length / count;
    if (budget.spent > STEPS_BEFORE_JUDGING && budget.spent / share > MOST_STEPS) return undefined;
    yield { stage: 'solving', share };
  }
  return { measured, tried: measured.length, wasStopped: measured.length < count };
}

function* givenFirst(given: Order): Generator<Order, void, void> {
  yield given;
  for (const order of everyOrder(given))
    if (order.some((kind, at) => kind !== given[at])) yield order;
}
