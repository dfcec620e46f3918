import { RESCUES, writeCardsDat, type CardData } from '@parlor/jumanji';
import { mentionsIn, type Mention } from '../conversation/made-up-words.js';

/** A deck whose words cannot occur by chance. Each text has spaces, as real cards' do. */
export class PlantedDeck {
  readonly cards: readonly CardData[];
  /** Two for each card: the first word of its riddle, and of its danger. */
  readonly #words: readonly string[];

  constructor(size: number, makeWord: (initial: string) => string) {
    this.#words = Array.from({ length: 2 * size }, (_, at) => makeWord(at % 2 === 0 ? 'R' : 'D'));
    this.cards = Array.from({ length: size }, (_, at) => ({
      spaces: 1 + (at % 7),
      riddle: `${this.#words[2 * at]} creeps by night, so mind how you tread`,
      danger: `${this.#words[2 * at + 1]} swarm`,
      rescue: RESCUES[at % RESCUES.length] ?? 'axe',
    }));
  }

  get file(): string {
    return writeCardsDat(this.cards);
  }

  /** Each printing of a card. Its `who` is the card's place in the file. */
  printingsIn(text: string): Mention[] {
    const printings: Mention[] = [];
    const parts = new Set<number>();
    for (const { who: word, start, end } of mentionsIn(text, this.#words)) {
      const [who, last] = [Math.floor(word / 2), printings.at(-1)];
      if (last?.who === who && !parts.has(word)) {
        printings.splice(-1, 1, { ...last, end });
      } else {
        printings.push({ who, start, end });
        parts.clear();
      }
      parts.add(word);
    }
    return printings;
  }

  nameOf(card: number): string {
    return `"${this.#words[2 * card]}"`;
  }
}
