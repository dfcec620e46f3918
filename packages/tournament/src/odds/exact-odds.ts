import type { Character } from '../characters/character.js';
import type { Result } from '../events.js';
import type { ByTeam } from '../team.js';
import { Endings } from './endings.js';
import { FightSolver, type Victory } from './fight/fight-solver.js';
import { certainly, type FighterState, type Spread } from './fighter/fighter-state.js';
import { lineUp, newTeamStates } from './fighter/team-states.js';
import { readFirstStriker, type OddsOptions } from './first-striker.js';
import { remember } from './remember.js';

/** The chance of each result by the score, and of each team being the one left standing. */
export interface TournamentOdds extends Readonly<Record<Result, number>> {
  readonly survives: ByTeam<number>;
}

// Branches less likely than this are left out. Within the budget they sum to under 1e-12.
const NEGLIGIBLE = 1e-20;

/** A tournament after some fights, of which `last` is the latest. */
interface Branch {
  readonly chance: number;
  readonly round: number;
  /** How many fighters have ever joined each queue. The one at index `round` is at its front. */
  readonly joined: ByTeam<number>;
  readonly last?: Victory;
}

/**
 * The exact odds of a tournament between these fighters, who are left as they were. Throws an
 * `OddsError`.
 *
 * It walks the tree of who wins each fight. Along one branch, no two fighters still standing have
 * met, so their conditions are independent, and each needs only a spread of its own.
 */
export function exactOdds(
  fighters: Iterable<Character>,
  { first = 'coin' }: OddsOptions = {},
): TournamentOdds {
  const lineups = lineUp(fighters, newTeamStates());
  const sizes = { A: lineups.A.length, B: lineups.B.length };
  const queues = { A: asSpreads(lineups.A), B: asSpreads(lineups.B) };
  const solver = new FightSolver(readFirstStriker(first));
  const endings = new Endings(sizes);

  // Depth first, so the queues below a branch's `joined` are still as its ancestors wrote them.
  const branches: Branch[] = [{ chance: 1, round: 0, joined: sizes }];
  for (let branch = branches.pop(); branch; branch = branches.pop()) {
    const { round, joined, last } = branch;
    if (round === joined.A || round === joined.B) {
      endings.weights[endings.evenAt + joined.A - joined.B]! += branch.chance;
      continue;
    }
    if (last) queues[last.team][joined[last.team] - 1] = last.winner;

    for (const victory of solver.victories(queues.A[round]!, queues.B[round]!)) {
      const chance = branch.chance * victory.chance;
      if (chance < NEGLIGIBLE) continue;
      const { A, B } = joined;
      const nowJoined = victory.team === 'A' ? { A: A + 1, B } : { A, B: B + 1 };
      branches.push({ chance, round: round + 1, joined: nowJoined, last: victory });
    }
  }

  const { results, survives } = endings.totals();
  return { ...results, survives };
}

/** Fighters in one state share one spread, so that a fight of theirs is solved once. */
function asSpreads(lineup: readonly FighterState[]): Spread[] {
  const spreads = new Map<FighterState, Spread>();
  return lineup.map((state) => remember(spreads, state, () => certainly(state)));
}
