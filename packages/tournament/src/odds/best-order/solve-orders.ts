import { solveTournament } from '../exact-odds.js';
import { FightSolver } from '../fight/fight-solver.js';
import { OddsError } from '../odds-error.js';
import { countOrders, everyOrder, placesIn, type Order } from './orders.js';
import type { Findings, Measured, RankingProgress, Trial } from './trial.js';

/** About ten seconds' worth. It is counted in steps and not by a clock, so that every machine does the same. */
const MAX_STEPS = 100_000_000;
/** The first orders have nobody's work to share, so the pace is judged only after this many steps. */
const STEPS_BEFORE_JUDGING = MAX_STEPS / 20;
const STEPS_PER_ORDER = 200;

/** The exact odds of every order, from one solver, which meets most fights many times. Nothing if that is too much work. */
export function* solveOrders(trial: Trial): Generator<RankingProgress, Findings | undefined, void> {
  const { matchup, team, given, isStopped } = trial;
  const count = countOrders(given);
  if (count * STEPS_PER_ORDER > MAX_STEPS) return undefined;

  const solver = new FightSolver(matchup.rules.recovery);
  const measured: Measured[] = [];
  let steps = 0;
  for (const order of givenFirst(given)) {
    if (measured.length > 0 && isStopped()) break;
    const lineup = placesIn(given, order).map((place) => matchup.states[team][place]!);
    try {
      const { A, B, tie } = solveTournament(
        { ...matchup, states: { ...matchup.states, [team]: lineup } },
        solver,
      );
      measured.push({ order, A, B, tie });
    } catch (error) {
      if (error instanceof OddsError && ['OVER_BUDGET', 'TOO_MANY_OUTCOMES'].includes(error.code))
        return undefined;
      throw error;
    }

    steps += solver.steps + STEPS_PER_ORDER + given.length;
    const share = measured.length / count;
    // What is done would be wasted by giving up, so only what is left counts.
    const stepsLeft = (1 - share) * (steps / share);
    if (steps > STEPS_BEFORE_JUDGING && stepsLeft > MAX_STEPS) return undefined;
    yield { stage: 'solving', share };
  }
  return { measured, tried: measured.length, wasStopped: measured.length < count };
}

function* givenFirst(given: Order): Generator<Order, void, void> {
  yield given;
  for (const order of everyOrder(given))
    if (order.some((kind, at) => kind !== given[at])) yield order;
}
