import type { Dice } from '@parlor/dice';
import { listWords, wordReader } from '@parlor/input';
import { TEAMS, type Team } from './team.js';

/** Who strikes first in one fight: a team, or whichever a coin picks. */
export type FirstStriker = 'coin' | Team;

/** Who strikes first in odd rounds, and who in even ones. */
export type Schedule = readonly [odd: FirstStriker, even: FirstStriker];

/** A tournament keeps to one schedule. Where a rule has two, a coin picks at the start. */
export const SCHEDULES = {
  coin: [['coin', 'coin']],
  A: [['A', 'A']],
  B: [['B', 'B']],
  'coin-once': [
    ['A', 'A'],
    ['B', 'B'],
  ],
  alternate: [['A', 'B']],
} as const satisfies Record<string, readonly Schedule[]>;

/** Who strikes first, all through a tournament. */
export type FirstRule = keyof typeof SCHEDULES;

export const FIRST_RULES: readonly FirstRule[] = Object.keys(SCHEDULES) as FirstRule[];

/** Who strikes first in a round. The first round is 1. */
export function firstIn([odd, even]: Schedule, round: number): FirstStriker {
  return round % 2 === 1 ? odd : even;
}

/** The teams that may strike first, each as likely as the other. */
export function teamsFor(first: FirstStriker): readonly Team[] {
  return first === 'coin' ? TEAMS : [first];
}

/** Picks one of the choices. With only one, it rolls nothing. */
export function toss<Choice>(choices: readonly Choice[], dice: Dice): Choice {
  return choices[choices.length === 1 ? 0 : dice.roll(choices.length) - 1] as Choice;
}

/** Reads any of the `FIRST_RULES`, in any letter case. Throws a `Refusal`. */
export const readFirstRule: (text: string) => FirstRule = wordReader(
  `The first striker must be ${listWords(FIRST_RULES)}`,
  FIRST_RULES,
  { A: ['Team A'], B: ['Team B'], alternate: ['alternating'] },
);

/** Reads coin, A or B, in any letter case. Throws a `Refusal`. */
export const readFirstStriker: (text: string) => FirstStriker = wordReader(
  'The first striker must be coin, A or B',
  ['coin', ...TEAMS],
);
