import type { Dice } from '@parlor/dice';
import type { CardDeck } from '../card-deck.js';
import type { Color } from '../color.js';
import { Path } from '../path.js';
import { Player } from '../player.js';
import { Board } from './board.js';
import type { Chooser } from './chooser.js';
import { Seat } from './seat.js';

/** Who takes a seat, and who chooses for them. */
export interface Sitter {
  readonly name: string;
  readonly color: Color;
  readonly chooser: Chooser;
}

/** A new game: a new path for each player, and the deck shuffled. */
export function setUp(sitters: readonly Sitter[], deck: CardDeck, dice: Dice): Board {
  const seats = sitters.map(
    ({ name, color, chooser }, index) =>
      new Seat(index, new Player(name, color, Path.random(dice)), chooser),
  );
  deck.shuffle(dice);
  return new Board(seats, deck, dice);
}
