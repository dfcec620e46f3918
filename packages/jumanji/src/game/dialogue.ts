import type { Dice } from '@parlor/dice';
import { ask, readYesOrNo, type Dialogue } from '@parlor/transducer';
import type { CardDeck } from '../card-deck.js';
import type { Board } from '../rules/board.js';
import type { Chooser } from '../rules/chooser.js';
import type { JumanjiEvent, JumanjiView } from '../rules/events.js';
import { person } from './person.js';
import { playTurns } from '../rules/turns.js';
import { setUp } from '../rules/set-up.js';
import { askForEntrants, botsOnly, type Entrant } from './seating.js';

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

  /** Seats the players, who then play as many games as they like. */
  *withPeople(): Dialogue<JumanjiEvent> {
    yield { kind: 'opened' };
    const entrants = yield* askForEntrants();
    do yield* this.#playGame(entrants);
    while (yield* askToPlayAgain());
  }

  /** One game, with no questions. */
  withBots(count: number): Dialogue<JumanjiEvent> {
    return this.#playGame(botsOnly(count));
  }

  *#playGame(entrants: readonly Entrant[]): Dialogue<JumanjiEvent> {
    const sitters = entrants.map(({ name, color, isBot }) => ({
      name,
      color,
      chooser: isBot ? this.#bot : person(name),
    }));
    this.#board = setUp(sitters, this.#deck, this.#dice);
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
