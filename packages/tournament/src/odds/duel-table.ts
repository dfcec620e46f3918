import { Refusal } from '@parlor/input';
import { OUR_RULES, type HouseRules } from '../house-rules/house-rules.js';
import { Budget, MOST_STEPS, STEPS } from './budget.js';
import { FightSolver, type Contender } from './fight/fight-solver.js';
import { TeamStates } from './fighter/team-states.js';
import { isTooLarge, OddsError } from './odds-error.js';

/**
 * The share of the budget that the unsolved duels divide in each round, so that a large one cannot
 * starve the small ones. What one has listed in a round is kept for the next. In the last, each may take all that is left.
 */
const ROUNDS: readonly number[] = [0.05, 0.15, 0.3, Infinity];

/**
 * For fresh fighters of the rules' types: the chance that the row, striking first, beats the column.
 * A duel with no odds throws a `Refusal` or an `OddsError`. With `skip`, that gets the error, and the cell is NaN.
 */
export function duelTable(
  rules: HouseRules = OUR_RULES,
  skip?: (error: Refusal | OddsError) => void,
): number[][] {
  const duels = rules.types.map((row) =>
    rules.types.map((column) => ({ row, column, chance: NaN })),
  );
  const budget = new Budget();
  const solve = duelSolver(rules, budget);
  let unsolved = duels.flat();
  for (const share of ROUNDS) {
    const steps = (share * MOST_STEPS) / unsolved.length;
    unsolved = unsolved.filter((duel) => {
      try {
        budget.allow(Math.min(steps, MOST_STEPS - budget.spent));
        duel.chance = solve(duel.row, duel.column);
      } catch (error) {
        if (isTooLarge(error) && share < Infinity) return true;
        if (!skip || !(error instanceof Refusal || error instanceof OddsError)) throw error;
        skip(error);
      }
      return false;
    });
  }
  return duels.map((row) => row.map(({ chance }) => chance));
}

function duelSolver(rules: HouseRules, budget: Budget): (row: string, column: string) => number {
  // No type in a roster cares which team it is on, so the same states serve both sides.
  const states = new TeamStates(rules.recovery, budget);
  const solver = new FightSolver(rules.recovery, budget);
  const fresh = (type: string): Contender =>
    solver.newcomer(states.stateOf(rules.createCharacter({ team: 'A', type, name: type })));
  const tried = new Set<string>();
  return (row, column) => {
    budget.spend(1);
    const meeting = [
      { team: 'A', type: row },
      { team: 'B', type: column },
    ] as const;
    const pair = [row, column].sort().join('\n');
    if (!tried.has(pair)) rules.checkMeetings(meeting, () => budget.spend(STEPS.blow));
    tried.add(pair);
    solver.begin();
    const [byRow] = solver.victories(fresh(row), fresh(column), 'A');
    return byRow!.chance;
  };
}
