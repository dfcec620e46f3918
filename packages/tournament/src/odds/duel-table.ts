import { Refusal } from '@parlor/input';
import { OUR_RULES, type HouseRules } from '../house-rules/house-rules.js';
import { FightSolver, type Contender } from './fight/fight-solver.js';
import { TeamStates } from './fighter/team-states.js';
import { OddsError } from './odds-error.js';

/**
 * For fresh fighters of the rules' types: the chance that the row, striking first, beats the column.
 * A duel with no odds throws a `Refusal` or an `OddsError`. With `skip`, that gets the error, and the cell is NaN.
 */
export function duelTable(
  rules: HouseRules = OUR_RULES,
  skip?: (error: Refusal | OddsError) => void,
): number[][] {
  // No type in a roster cares which team it is on, so the same states serve both sides.
  const states = new TeamStates(rules.recovery);
  const solver = new FightSolver(rules.recovery);
  const fresh = (type: string): Contender =>
    solver.newcomer(states.stateOf(rules.createCharacter({ team: 'A', type, name: type })));

  function duel(row: string, column: string): number {
    try {
      rules.checkMeetings([
        { team: 'A', type: row },
        { team: 'B', type: column },
      ]);
      states.renewBudgets();
      solver.begin();
      const [byRow] = solver.victories(fresh(row), fresh(column), 'A');
      return byRow!.chance;
    } catch (error) {
      if (!skip || !(error instanceof Refusal || error instanceof OddsError)) throw error;
      skip(error);
      return NaN;
    }
  }
  return rules.types.map((row) => rules.types.map((column) => duel(row, column)));
}
