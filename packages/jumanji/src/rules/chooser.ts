import type { Dialogue } from '@parlor/transducer';
import type { Color } from '../color.js';
import type { Who } from './events.js';

/** Someone whom the rhino could block. */
export interface Opponent extends Who {
  readonly color: Color;
  readonly position: number;
}

/** A person types a guess. A bot does not read, and only has luck. */
export type Guess = { readonly text: string } | { readonly isLucky: boolean };

/** Makes a seat's choices. It is shown no card and none of the game's dice. */
export interface Chooser {
  readonly isBot: boolean;
  getReadyToRoll(isBlocked: boolean): Dialogue<never>;
  guess(): Dialogue<never, Guess>;
  /** Picks one of two or more opponents, who are in seat order. */
  pickRhinoTarget(opponents: readonly Opponent[]): Dialogue<never, Opponent>;
  /** Whether the player calls out the name. */
  call(): Dialogue<never, boolean>;
}

/** The earlier seat on a tie. */
export function furthestAhead(opponents: readonly Opponent[]): Opponent {
  return opponents.reduce((leader, other) => (other.position > leader.position ? other : leader));
}
