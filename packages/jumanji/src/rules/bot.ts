import type { Dice } from '@parlor/dice';
import { quote, Refusal } from '@parlor/input';
import type { Dialogue } from '@parlor/transducer';
import { furthestAhead, type Chooser } from './seat.js';

/** A bot's chance of solving a riddle, unless another is given. */
export const DEFAULT_SKILL: number = 0.5;

const LUCK_SIDES = 1_000_000;

/** Reads a bot's chance of solving a riddle, from 0 to 1. Throws a `Refusal`. */
export function readSkill(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)(e-\d+)?$/.test(text) && Number(text) <= 1) return Number(text);
  throw new Refusal(`The skill must be a number from 0 to 1, such as 0.75, not ${quote(text)}.`);
}

/** Gives back a chance from 0 to 1, and refuses any other number. */
export function checkSkill(skill: number): number {
  return readSkill(String(skill));
}

/** A player who is never asked anything. Its luck comes from dice of its own. */
export function bot(skill: number, luck: Dice): Chooser {
  const luckyFaces = checkSkill(skill) * LUCK_SIDES;
  return {
    isBot: true,
    getReadyToRoll: () => atOnce(undefined),
    guess: () => atOnce({ isLucky: luck.roll(LUCK_SIDES) <= luckyFaces }),
    pickRhinoTarget: (targets) => atOnce(furthestAhead(targets)),
    call: () => atOnce(true),
  };
}

// eslint-disable-next-line require-yield -- a dialogue with no questions
function* atOnce<Choice>(choice: Choice): Dialogue<never, Choice> {
  return choice;
}
