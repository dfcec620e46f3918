import { checkSides, type Dice } from './dice.js';

const MAX_ROLLS = 1000;

interface Roll {
  face: number;
  readonly sides: number;
}

/**
 * Calls `run` once for every way that its dice can fall, and gives each result with its chance.
 * `run` must depend on the dice alone. Equal results are not merged.
 */
export function* everyOutcome<T>(run: (dice: Dice) => T): Iterable<[outcome: T, chance: number]> {
  const rolls: Roll[] = [];
  do {
    const outcome = run(replaying(rolls));
    yield [outcome, rolls.reduce((chance, roll) => chance / roll.sides, 1)];
  } while (turnOver(rolls));
}

/** Dice that repeat `rolls`, then roll ones and add them to it. */
function replaying(rolls: Roll[]): Dice {
  let rolled = 0;
  return {
    roll(sides: number): number {
      checkSides(sides);
      if (rolled === MAX_ROLLS) {
        throw new RangeError(`The outcomes cannot be listed: one takes over ${MAX_ROLLS} rolls.`);
      }
      const roll = (rolls[rolled++] ??= { face: 1, sides });
      if (roll.sides !== sides) throw new Error('The run depends on more than its dice.');
      return roll.face;
    },
  };
}

/** Steps to the next sequence of faces, as an odometer does. False after the last one. */
function turnOver(rolls: Roll[]): boolean {
  for (let last = rolls.at(-1); last; last = rolls.at(-1)) {
    if (last.face < last.sides) {
      last.face++;
      return true;
    }
    rolls.pop();
  }
  return false;
}
