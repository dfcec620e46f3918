import { checkSides, type Dice } from './dice.js';
import { Xoshiro } from './xoshiro.js';

const RANGE = 2 ** 32;

/** The name that a saved game gives to `seededDice`'s sequence. Another sequence needs another. */
export const GENERATOR: string = 'xoshiro128**';

/** The largest seed, and the largest stream number. */
export const MAX_SEED: number = RANGE - 1;

/** Dice with a generator behind them, which a tuned loop can draw from directly. */
export interface SeededDice extends Dice {
  /** 32 random bits: the same as `roll(2 ** 32) - 1`, and quicker. */
  bits(): number;
}

/** Dice that always roll the same for the same seed. Each stream of a seed is independent. */
export function seededDice(seed: number, stream: number = 0): Dice {
  return seededDiceWithBits(seed, stream);
}

/** The same dice, as a simulation is handed them. */
export function seededDiceWithBits(seed: number, stream: number): SeededDice {
  const generator = new Xoshiro((keyPart('stream', stream) << 32n) | keyPart('seed', seed));
  return {
    bits: () => generator.next(),
    roll(sides: number): number {
      checkSides(sides);
      for (;;) {
        const drawn = generator.next();
        // Dividing is several times as fast as `%` on numbers this large.
        const multiple = Math.floor(drawn / sides) * sides;
        // Numbers past the last whole multiple of `sides` would favour the low faces.
        if (multiple + sides <= RANGE) return drawn - multiple + 1;
      }
    },
  };
}

/** Every stream of one seed, which is what a game is handed. */
export function seededStreams(seed: number): (stream: number) => Dice {
  return (stream) => seededDice(seed, stream);
}

function keyPart(what: string, value: number): bigint {
  if (!Number.isInteger(value) || value < 0 || value > MAX_SEED) {
    throw new RangeError(`A ${what} is a whole number from 0 to ${MAX_SEED}, not ${value}.`);
  }
  return BigInt(value);
}
