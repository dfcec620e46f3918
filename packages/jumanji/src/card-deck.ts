import { readTable } from '@parlor/delimited';
import { shuffled, type Dice } from '@parlor/dice';
import { Refusal, type Finding } from '@parlor/input';
import { withBuiltInAnswers } from './built-in-answers.js';
import { Card, describeCard, type CardData } from './card.js';
import { CARD_FILE, MAX_CARDS } from './formats/card-file.js';

/**
 * The one deck, of 1 to 50 cards, that everyone draws from.
 *
 * @example CardDeck.fromFile(bytes).draw(dice).riddle;
 */
export class CardDeck {
  #cards: readonly Card[] = [];
  #drawn: number = 0;

  constructor(cards: readonly Card[]) {
    this.cards = cards;
  }

  /**
   * Reads the bytes of a card file, keeping its order. Warnings and notes go to `remark`.
   * Throws a `FileError` that lists the faulty lines.
   */
  static fromFile(
    bytes: Uint8Array,
    remark: (finding: Finding) => void = (): void => {},
  ): CardDeck {
    const cards = readTable(bytes, CARD_FILE, remark);
    return new CardDeck(cards.map((card) => new Card(withBuiltInAnswers(card))));
  }

  /** How many cards the deck has, drawn or not. */
  get size(): number {
    return this.#cards.length;
  }

  /** How many can be drawn before the next shuffle. */
  get remaining(): number {
    return this.size - this.#drawn;
  }

  /** Every card, from the top. Setting them starts drawing from the top again. */
  get cards(): readonly Card[] {
    return this.#cards;
  }

  set cards(cards: readonly Card[]) {
    checkDeckSize(cards);
    this.#cards = Object.freeze([...cards]);
    this.#drawn = 0;
  }

  /** Puts the drawn cards back, and shuffles. */
  shuffle(dice: Dice): void {
    this.cards = shuffled(this.#cards, dice);
  }

  /** The next card. At the bottom of the deck, it reshuffles first. */
  draw(dice: Dice): Card {
    if (this.remaining === 0) this.shuffle(dice);
    return this.#cards[this.#drawn++] as Card;
  }

  toJSON(): { cards: CardData[] } {
    return { cards: this.#cards.map((card) => card.toJSON()) };
  }

  toString(): string {
    return describeCards(this.#cards);
  }
}

function checkDeckSize({ length }: readonly Card[]): void {
  if (length < 1 || length > MAX_CARDS) {
    throw new Refusal(`A deck must have 1 to ${MAX_CARDS} cards, not ${length}.`);
  }
}

/** A numbered line for each card. */
export function describeCards(cards: readonly CardData[]): string {
  return cards.map((card, at) => `${String(at + 1).padStart(2)}. ${describeCard(card)}`).join('\n');
}
