import type { Dialogue } from '@parlor/transducer';
import type { Color } from '../color.js';
import type { GuessRule } from '../guesses/guess-rule.js';
import { CENTRE } from '../path.js';
import type { Player } from '../player.js';
import type { SeatLabel } from './events.js';

/** What is chosen for a seat before play, and stays from one game to the next. */
export interface SeatOptions {
  readonly name: string;
  readonly color: Color;
  readonly isBot: boolean;
}

/** A person types a guess, which is judged. A bot does not read, and only has luck. */
export type Guess =
  { readonly text: string; readonly rule: GuessRule } | { readonly isLucky: boolean };

/** Makes a seat's choices: a person's asks questions, and a bot's does not. It sees no card or die. */
export interface Chooser {
  readonly isBot: boolean;
  getReadyToRoll(isBlocked: boolean): Dialogue<never>;
  guess(): Dialogue<never, Guess>;
  /** Picks one of two or more other seats, which are in playing order. */
  pickRhinoTarget(targets: readonly Seat[]): Dialogue<never, Seat>;
  /** Whether the player calls out the name. */
  call(): Dialogue<never, boolean>;
}

/**
 * A `Player` at the table, with the person or bot who chooses for them.
 *
 * @example new Seat(0, todd, bot(0.5, dice)).who; // { seat: 0, name: 'Todd' }
 */
export class Seat {
  readonly who: SeatLabel;

  constructor(
    index: number,
    readonly player: Player,
    readonly chooser: Chooser,
  ) {
    this.who = { seat: index, name: player.name };
  }

  get position(): number {
    return this.player.path.position;
  }

  get isAlive(): boolean {
    return this.player.lives > 0;
  }

  get isAtCentre(): boolean {
    return this.position === CENTRE;
  }

  /** Whether dangers and the rhino can reach the player. */
  get isInJungle(): boolean {
    return this.isAlive && !this.isAtCentre;
  }
}

/** The earlier seat on a tie. */
export function furthestAhead(seats: readonly Seat[]): Seat {
  return seats.reduce((leader, other) => (other.position > leader.position ? other : leader));
}
