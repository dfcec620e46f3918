import type { Dice } from '@parlor/dice';
import type { CardDeck } from '../card-deck.js';
import type { JumanjiView } from './events.js';
import type { Seat } from './seat.js';

/** All that is on the table during one game. */
export class Board {
  /** Whose turn it is. */
  current: Seat | undefined;
  /** Whom the rhino blocks. */
  blocked: Seat | undefined;
  /** The riddle that is waiting for a guess. */
  riddle: string | undefined;
  winner: JumanjiView['winner'];

  constructor(
    readonly seats: readonly Seat[],
    readonly deck: CardDeck,
    readonly dice: Dice,
  ) {}

  /** Every seat in playing order, starting with `first`. */
  seatsFrom(first: Seat): Seat[] {
    return this.seats.map((_, steps) => this.#seatAfter(first, steps));
  }

  /** The next living player after `seat`, who is `seat` again if the others are out. */
  nextAlive(seat: Seat): Seat | undefined {
    for (let steps = 1; steps <= this.seats.length; steps++) {
      const next = this.#seatAfter(seat, steps);
      if (next.isAlive) return next;
    }
    return undefined;
  }

  get view(): JumanjiView {
    const players = this.seats.map((seat) => ({
      ...seat.player.toJSON(),
      isBot: seat.chooser.isBot,
      isBlocked: seat === this.blocked,
    }));
    return { players, current: this.current?.who.seat, riddle: this.riddle, winner: this.winner };
  }

  #seatAfter({ who }: Seat, steps: number): Seat {
    return this.seats[(who.seat + steps) % this.seats.length] as Seat;
  }
}
