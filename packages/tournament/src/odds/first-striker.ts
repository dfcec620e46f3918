import { wordReader } from '@parlor/input';
import { TEAMS, type Team } from '../team.js';

/** Who strikes first in every fight. The game itself tosses a coin. */
export type FirstStriker = 'coin' | Team;

/** The rule that students choose for themselves, and that odds and simulations can follow. */
export interface OddsOptions {
  /** The default is `coin`. */
  readonly first?: FirstStriker;
}

/** Reads coin, A or B, in any letter case. Throws a `Refusal`. */
export const readFirstStriker: (text: string) => FirstStriker = wordReader(
  'The first striker must be coin, A or B',
  ['coin', ...TEAMS],
);
