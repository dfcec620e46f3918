import { checkWholeNumber, readText, readWholeNumber } from '@parlor/input';
import { readRescue, type Rescue } from './rescue.js';

/** What is printed on a card. */
export interface CardData {
  readonly spaces: number;
  readonly riddle: string;
  /** The answer to the riddle. */
  readonly danger: string;
  readonly rescue: Rescue;
}

const MAX_SPACES = 99;

/** Reads how far a card moves a player. */
export const readSpaces = (text: string): number =>
  readWholeNumber(text, 'The spaces', 1, MAX_SPACES);

/** Reads a card's riddle. */
export const readRiddle = (text: string): string => readText(text, 'The riddle', 128);

/** Reads the answer to a card's riddle. */
export const readDanger = (text: string): string => readText(text, 'The danger', 25);

/**
 * A card. Its constructor and setters throw a `Refusal` for a value that a card cannot have.
 *
 * @example new Card({ spaces: 3, riddle: 'I buzz.', danger: 'a bee', rescue: 'axe' });
 */
export class Card implements CardData {
  #spaces!: number;
  #riddle!: string;
  #danger!: string;
  #rescue!: Rescue;

  constructor({ spaces, riddle, danger, rescue }: CardData) {
    this.spaces = spaces;
    this.riddle = riddle;
    this.danger = danger;
    this.rescue = rescue;
  }

  get spaces(): number {
    return this.#spaces;
  }

  set spaces(spaces: number) {
    this.#spaces = checkWholeNumber(spaces, 'The spaces', 1, MAX_SPACES);
  }

  get riddle(): string {
    return this.#riddle;
  }

  set riddle(riddle: string) {
    this.#riddle = readRiddle(riddle);
  }

  get danger(): string {
    return this.#danger;
  }

  set danger(danger: string) {
    this.#danger = readDanger(danger);
  }

  get rescue(): Rescue {
    return this.#rescue;
  }

  set rescue(rescue: Rescue) {
    this.#rescue = readRescue(rescue);
  }

  toJSON(): CardData {
    return { spaces: this.spaces, riddle: this.riddle, danger: this.danger, rescue: this.rescue };
  }

  toString(): string {
    return describeCard(this);
  }
}

/** All of a card, on one line. */
export function describeCard({ spaces, riddle, danger, rescue }: CardData): string {
  return `Move ${spaces} | ${riddle} | Danger: ${danger} | Rescue: ${rescue}`;
}
