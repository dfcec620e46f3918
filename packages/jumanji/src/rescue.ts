import type { Dice } from '@parlor/dice';
import { listWords, wordReader } from '@parlor/input';

/** The faces of the rescue die, in order. */
export const RESCUES = [
  'axe',
  'die',
  'open door',
  'racquet',
  'raft',
  'rope',
  'saber',
  'hourglass',
] as const;

/** What can save a player from a danger. */
export type Rescue = (typeof RESCUES)[number];

/** Rolls the eight-sided rescue die. */
export function rollRescueDie(dice: Dice): Rescue {
  return RESCUES[dice.roll(RESCUES.length) - 1] as Rescue;
}

/** Reads a rescue, in British or American spelling. */
export const readRescue: (text: string) => Rescue = wordReader(
  `The rescue must be ${listWords(RESCUES)}`,
  RESCUES,
  { racquet: ['racket'], saber: ['sabre'] },
);
