/** The key of an optional method of `Dice`. It is a symbol, so that no member of anyone's own dice is taken for it. */
export const ROLL_TOTAL: unique symbol = Symbol.for('parlor.rollTotal');

/**
 * A game's only source of chance.
 *
 * @example seededDice(7).roll(6); // 6, every time
 */
export interface Dice {
  /** Rolls one fair die: a whole number from 1 to `sides`. */
  roll(sides: number): number;
  /** For dice that list outcomes: `rollTotal` as one step, since 10d6 has 51 totals but falls 60 million ways. */
  [ROLL_TOTAL]?(count: number, sides: number): number;
}

/** Rolls `count` dice of one size and adds them up. */
export function rollTotal(dice: Dice, count: number, sides: number): number {
  if (dice[ROLL_TOTAL]) return dice[ROLL_TOTAL](count, sides);
  let total = 0;
  for (let rolled = 0; rolled < count; rolled++) total += dice.roll(sides);
  return total;
}

/** Throws unless a die with this many sides can be rolled. */
export function checkSides(sides: number): void {
  if (!Number.isInteger(sides) || sides < 1 || sides > 2 ** 32) {
    throw new RangeError(`A die has a whole number of sides from 1 to 2^32, not ${sides}.`);
  }
}
