import type { Dice } from '@parlor/dice';
import { readYesOrNo } from '@parlor/input';
import { ask, type Dialogue } from '@parlor/transducer';
import type { CardDeck } from '../card-deck.js';
import { setUp, type Board } from '../rules/board.js';
import type { JumanjiEvent, JumanjiView } from '../rules/events.js';
import type { Chooser, SeatOptions } from '../rules/seat.js';
import { playTurns } from '../rules/turns.js';
import { person } from './person.js';
import { askForSeats } from './seating.js';

/** What Jumanji asks, and in which order. */
export class JumanjiDialogue {
  readonly #deck: CardDeck;
  readonly #dice: Dice;
  readonly #bot: Chooser;
  #board: Board | undefined;

  constructor(deck: CardDeck, dice: Dice, bot: Chooser) {
    this.#deck = deck;
    this.#dice = dice;
    this.#bot = bot;
  }

  get view(): JumanjiView {
    return this.#board?.view ?? { players: [] };
  }

  /** Asks who plays, and goes on as `withSeats`. */
  *fromQuestions(): Dialogue<JumanjiEvent> {
    yield { kind: 'opened' };
    yield* this.withSeats(yield* askForSeats());
  }

  /** The same players play as many games as they like. */
  *withSeats(seats: readonly SeatOptions[]): Dialogue<JumanjiEvent> {
    do yield* this.playGame(seats);
    while (yield* askToPlayAgain());
  }

  *playGame(seats: readonly SeatOptions[]): Dialogue<JumanjiEvent> {
    const chooserFor = ({ name, isBot }: SeatOptions): Chooser =>
      isBot ? this.#bot : person(name);
    this.#board = setUp(seats, chooserFor, this.#deck, this.#dice);
    yield { kind: 'started', players: this.view.players };
    yield* playTurns(this.#board);
  }
}

function askToPlayAgain(): Dialogue<never, boolean> {
  const question = {
    kind: 'play-again',
    text: '\nPlay again? (y/n) [n]:',
    help: 'Type y for another game with the same players, on new paths.',
    choices: ['yes', 'no'],
    mayEnd: true,
  };
  return ask(question, (line) => readYesOrNo(line || 'n'));
}
