import { checkWholeNumber, quote, readText, readWholeNumber, Refusal } from '@parlor/input';
import { readRescue, type Rescue } from './rescue.js';

/** What is printed on a card. */
export interface CardData {
  readonly spaces: number;
  readonly riddle: string;
  /** The answer to the riddle. */
  readonly danger: string;
  readonly rescue: Rescue;
  /** Other answers, which take the place of the danger's last word. */
  readonly also?: readonly string[];
}

const MAX_SPACES = 99;
const MAX_ALSO = 20;

/** Reads how far a card moves a player. */
export const readSpaces = (text: string): number =>
  readWholeNumber(text, 'The spaces', 1, MAX_SPACES);

/** Reads a card's riddle. */
export const readRiddle = (text: string): string => readText(text, 'The riddle', 128);

/** Reads the answer to a card's riddle. */
export const readDanger = (text: string): string => readText(text, 'The danger', 25);

/** Reads a card's other answers, which have `|` between them. `none` is an empty list. */
export function readAlso(text: string): readonly string[] | undefined {
  if (text.toLowerCase() === 'none') return [];
  const answers = text.split('|').filter((answer) => answer.trim() !== '');
  return answers.length > 0 ? checkAlso(answers) : undefined;
}

/** What `readAlso` reads back. */
export function writeAlso(also: readonly string[] | undefined): string {
  if (also?.length === 0) return 'none';
  // The word itself may be an answer.
  return (also ?? []).join('|').replace(/^none$/i, '$&|');
}

function checkAlso(answers: readonly string[]): readonly string[] {
  if (answers.length > MAX_ALSO)
    throw new Refusal(`A card may have ${MAX_ALSO} other answers, not ${answers.length}.`);
  const joined = answers.find((answer) => answer.includes('|'));
  if (joined !== undefined)
    throw new Refusal(`One answer cannot hold a |, as ${quote(joined)} does.`);
  return Object.freeze(answers.map((answer) => readText(answer, 'Another answer', 50)));
}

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
  #also: readonly string[] | undefined;

  constructor({ spaces, riddle, danger, rescue, also }: CardData) {
    this.spaces = spaces;
    this.riddle = riddle;
    this.danger = danger;
    this.rescue = rescue;
    this.also = also;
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

  get also(): readonly string[] | undefined {
    return this.#also;
  }

  set also(also: readonly string[] | undefined) {
    this.#also = also && checkAlso(also);
  }

  toJSON(): CardData {
    const { spaces, riddle, danger, rescue, also } = this;
    return also ? { spaces, riddle, danger, rescue, also } : { spaces, riddle, danger, rescue };
  }

  toString(): string {
    return describeCard(this);
  }
}

/** The assignment's four fields, on one line. */
export function describeCard({ spaces, riddle, danger, rescue }: CardData): string {
  return `Move ${spaces} | ${riddle} | Danger: ${danger} | Rescue: ${rescue}`;
}
