import { everyOutcome, ROLL_TOTAL, rollTotal, type Dice } from '@parlor/dice';
import type { Character } from '../../characters/character.js';
import type { Condition } from '../../characters/combat.js';
import { MAX_DICE, MAX_SIDES } from '../../house-rules/values.js';
import { remember } from '../../remember.js';
import { STEPS, type Budget } from '../budget.js';
import { OddsError } from '../odds-error.js';

/** The most rolls to list the outcomes of one method. None of the five needs 30,000 for all of its methods. */
const MAX_ROLLS = 10_000_000;

/** Runs a fighter's real methods on every way that the dice can fall. */
export class MethodRunner {
  #rollsLeft: number = MAX_ROLLS;
  /** `everyOutcome` takes all totals of some dice as equally likely. This corrects the run under way. */
  #weight: number = 1;
  readonly #totals = new Map<number, readonly number[]>();

  constructor(readonly budget: Budget) {}

  /** The chance of each distinct result of `run`, which finds `fighter` in `condition` every time. */
  chancesOf<Result>(
    fighter: Character,
    condition: Condition,
    run: (dice: Dice) => Result,
  ): Map<Result, number> {
    const chances = new Map<Result, number>();
    this.#rollsLeft = MAX_ROLLS;
    const outcomes = everyOutcome((dice) => {
      this.#weight = 1;
      return inCondition(fighter, condition, () => run(this.#counting(dice, fighter)));
    });
    for (const [result, chance] of outcomes) {
      this.#spendRoll(fighter); // so that a method that rolls nothing is not free
      chances.set(result, (chances.get(result) ?? 0) + chance * this.#weight);
    }
    return chances;
  }

  #counting(dice: Dice, fighter: Character): Dice {
    const roll = (sides: number): number => {
      this.#spendRoll(fighter);
      try {
        return dice.roll(sides);
      } catch (error) {
        throw error instanceof RangeError ? tooManyRolls(fighter, error.message) : error;
      }
    };
    const total = (count: number, sides: number): number => {
      const isWorthMerging =
        Number.isInteger(count) && count > 1 && count <= MAX_DICE && sides <= MAX_SIDES;
      if (!isWorthMerging) return rollTotal({ roll }, count, sides);
      const chances = remember(this.#totals, count * 1000 + sides, () => {
        this.budget.spend((STEPS.share * (count * sides) ** 2) / 2);
        return chancesOfTotals(count, sides);
      });
      const aboveLowest = roll(chances.length) - 1;
      this.#weight *= chances[aboveLowest]! * chances.length;
      return count + aboveLowest;
    };
    return { roll, [ROLL_TOTAL]: total };
  }

  #spendRoll(fighter: Character): void {
    this.budget.spend(STEPS.roll);
    if (--this.#rollsLeft >= 0) return;
    throw tooManyRolls(fighter, `Listing its outcomes takes over ${MAX_ROLLS} rolls.`);
  }
}

/** The chance of each total of some dice, from the lowest up. */
function chancesOfTotals(count: number, sides: number): number[] {
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const withDie = new Array<number>(chances.length + sides - 1).fill(0);
    chances.forEach((chance, total) => {
      for (let face = 0; face < sides; face++) withDie[total + face]! += chance / sides;
    });
    chances = withDie;
  }
  return chances;
}

/** Calls `use` with the fighter in another condition, and then puts the fighter back. */
export function inCondition<Result>(
  fighter: Character,
  condition: Condition,
  use: () => Result,
): Result {
  const before = fighter.condition;
  fighter.condition = condition;
  try {
    return use();
  } finally {
    fighter.condition = before;
  }
}

function tooManyRolls({ type }: Character, reason: string): OddsError {
  return new OddsError('TOO_MANY_OUTCOMES', `${type}'s dice have no exact odds. ${reason}`);
}
