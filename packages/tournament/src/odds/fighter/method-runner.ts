import { everyOutcome, type Dice } from '@parlor/dice';
import type { Character } from '../../characters/character.js';
import type { Condition } from '../../characters/combat.js';
import { OddsError } from '../odds-error.js';

/** The most dice rolled for one team. The five built-in types together need under 200,000. */
const MAX_ROLLS = 10_000_000;

/** Runs fighters' real methods on every way that the dice can fall. */
export class MethodRunner {
  #rollsLeft: number = MAX_ROLLS;

  /** The chance of each distinct result of `run`, which finds `fighter` in `condition` every time. */
  chancesOf<Result>(
    fighter: Character,
    condition: Condition,
    run: (dice: Dice) => Result,
  ): Map<Result, number> {
    const chances = new Map<Result, number>();
    const outcomes = everyOutcome((dice) =>
      inCondition(fighter, condition, () => run(this.#counting(dice, fighter))),
    );
    for (const [result, chance] of outcomes) {
      this.#spendRoll(fighter); // so that a method that rolls nothing is not free
      chances.set(result, (chances.get(result) ?? 0) + chance);
    }
    return chances;
  }

  #counting(dice: Dice, fighter: Character): Dice {
    return {
      roll: (sides): number => {
        this.#spendRoll(fighter);
        try {
          return dice.roll(sides);
        } catch (error) {
          throw error instanceof RangeError ? tooManyRolls(fighter, error.message) : error;
        }
      },
    };
  }

  #spendRoll(fighter: Character): void {
    if (--this.#rollsLeft >= 0) return;
    throw tooManyRolls(fighter, `Listing its outcomes takes over ${MAX_ROLLS} rolls.`);
  }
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
