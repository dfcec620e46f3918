import type { Dice } from '@parlor/dice';
import type { CardDeck } from '../card-deck.js';
import { Path } from '../path.js';
import { Player } from '../player.js';
import type { JumanjiView } from './events.js';
import { Seat, type Chooser, type SeatOptions } from './seat.js';

/**
 * All that is on the table during one game. The rules are functions that change it.
 *
 * @example yield* playTurns(setUp(seats, chooserFor, deck, dice));
 */
export class Board {
  /** Whose turn it is. */
  current: Seat | undefined;
  /** Whom the rhino blocks. */
  blocked: Seat | undefined;
  /** The riddle that is waiting for a guess. */
  riddle: string | undefined;
  /** Whom the rhino can block, while that is being chosen. */
  rhinoTargets: readonly Seat[] | undefined;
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
    const { current, riddle, winner } = this;
    const rhinoTargets = this.rhinoTargets?.map(({ who }) => who);
    return { players, current: current?.who.seat, riddle, rhinoTargets, winner };
  }

  #seatAfter({ who }: Seat, steps: number): Seat {
    return this.seats[(who.seat + steps) % this.seats.length] as Seat;
  }
}

/** A new game: a new path for each player, and the deck shuffled. */
export function setUp(
  options: readonly SeatOptions[],
  chooserFor: (seat: SeatOptions) => Chooser,
  deck: CardDeck,
  dice: Dice,
): Board {
  const seats = options.map(
    (seat, at) =>
      new Seat(at, new Player(seat.name, seat.color, Path.random(dice)), chooserFor(seat)),
  );
  deck.shuffle(dice);
  return new Board(seats, deck, dice);
}
