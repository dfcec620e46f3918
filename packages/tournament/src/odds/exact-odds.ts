import type { Character } from '../characters/character.js';
import { firstIn, SCHEDULES, type Schedule } from '../first-striker.js';
import type { HouseRules } from '../house-rules/house-rules.js';
import type { Result } from '../scoring.js';
import { byTeam, type ByTeam } from '../team.js';
import { Endings } from './endings.js';
import { FightSolver, type Victory } from './fight/fight-solver.js';
import { lineUp, type Matchup } from './fighter/team-states.js';
import { rulesOf, type OddsOptions } from './odds-options.js';

/** The chance of each result by the score, and of each team being the one left standing. */
export interface TournamentOdds extends Readonly<Record<Result, number>> {
  readonly survives: ByTeam<number>;
}

// Branches less likely than this are left out. Within the budget they sum to under 1e-12.
const NEGLIGIBLE = 1e-20;

/** A tournament after some fights, of which `last` is the latest. */
interface Branch {
  readonly schedule: Schedule;
  readonly chance: number;
  readonly fought: number;
  /** How many fighters have ever joined each queue. The one at index `fought` is at its front. */
  readonly joined: ByTeam<number>;
  readonly last?: Victory;
}

/**
 * The exact odds of a tournament between these fighters, who are left as they were. Throws an
 * `OddsError`, or a `Refusal` for lineups that cannot play.
 */
export function exactOdds(
  fighters: Iterable<Character>,
  options: OddsOptions | HouseRules = {},
): TournamentOdds {
  const matchup = lineUp(fighters, rulesOf(options));
  return solveTournament(matchup, new FightSolver(matchup.rules.recovery, matchup.budget));
}

/**
 * Walks the tree of who wins each fight. Along one branch, no two fighters still standing have met,
 * so their conditions are independent, and each needs only a spread of its own.
 */
export function solveTournament({ states, rules }: Matchup, solver: FightSolver): TournamentOdds {
  solver.begin();
  const sizes = byTeam((team) => states[team].length);
  const queues = byTeam((team) => states[team].map((state) => solver.newcomer(state)));
  const endings = new Endings(sizes, rules.scoring);
  const schedules: readonly Schedule[] = SCHEDULES[rules.first];

  // Depth first, so the queues below a branch's `joined` are still as its ancestors wrote them.
  const branches = schedules.map((schedule): Branch => ({
    schedule,
    chance: 1 / schedules.length,
    fought: 0,
    joined: sizes,
  }));
  for (let branch = branches.pop(); branch; branch = branches.pop()) {
    const { schedule, fought, joined, last } = branch;
    if (fought === joined.A || fought === joined.B) {
      endings.weights[endings.evenAt + joined.A - joined.B]! += branch.chance;
      continue;
    }
    if (last) queues[last.team][joined[last.team] - 1] = last;

    const first = firstIn(schedule, fought + 1);
    for (const victory of solver.victories(queues.A[fought]!, queues.B[fought]!, first)) {
      const chance = branch.chance * victory.chance;
      if (chance < NEGLIGIBLE) continue;
      const { A, B } = joined;
      const nowJoined = victory.team === 'A' ? { A: A + 1, B } : { A, B: B + 1 };
      branches.push({ schedule, chance, fought: fought + 1, joined: nowJoined, last: victory });
    }
  }

  const { results, survives } = endings.totals();
  return { ...results, survives };
}
