import { checkSides, type Dice } from './dice.js';

/** Dice for tests, which roll what they are told. */
export interface ScriptedDice extends Dice {
  /** Throws if any of the script has not been rolled. */
  assertSpent(): void;
}

/** Rolls `faces` in order. Throws when they run out, or when a face is not on the die. */
export function scriptedDice(faces: readonly number[]): ScriptedDice {
  let rolled = 0;
  return {
    roll(sides: number): number {
      checkSides(sides);
      const face = faces[rolled++];
      if (face === undefined) throw new Error(`The script ran out at roll ${rolled}, a d${sides}.`);
      if (!Number.isInteger(face) || face < 1 || face > sides) {
        throw new Error(`Roll ${rolled} is a d${sides}, which cannot show ${face}.`);
      }
      return face;
    },
    assertSpent(): void {
      if (rolled < faces.length)
        throw new Error(`Rolls left over: ${faces.slice(rolled).join(', ')}.`);
    },
  };
}
