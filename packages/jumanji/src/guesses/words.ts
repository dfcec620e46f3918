// Text as the words that count in a guess.

export interface Word {
  /** In small letters, with no accent, and with no punctuation unless it is a figure. */
  readonly text: string;
  /** It has a digit, + or #, so its signs count. */
  readonly isFigure: boolean;
  /** The word, if this is the figure that it was read as. */
  readonly spelled?: string;
  /** A comma, a slash or the like comes after it, as between two guesses. */
  readonly endsPhrase: boolean;
}

export const ARTICLES: readonly string[] = ['a', 'an', 'the', 'some'];

const FIGURE = /[\p{Nd}+#]/u;
const ACCENT = /[\u0300-\u036f]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const PUNCTUATION = /[\p{P}\p{Sk}\p{Sm}\p{Sc}]/gu;
const PHRASE_END = /[,;:/|.!?]/;
const TITLE = /^(mrs?|ms|dr|st|mt)\.$/;
/** What a sentence may put round a figure. */
const ROUND_A_FIGURE = /^["'“‘«([]+|["'”’»)\].,;:!?]+$/g;

export function wordsIn(text: string): Word[] {
  const plain = text
    .toLowerCase()
    .normalize('NFD')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(ACCENT, '')
    .replace(/[‐‑–—−]/g, '-')
    .replaceAll('&', ' and ')
    // A sign that stands alone belongs to its figure, and other punctuation to the word before.
    .replace(/(?<=^|\s)([-+*/=<>^$£€.]+)\s+(?=\d)/g, '$1')
    .replace(/\s(?=[,;:/|!?%])/g, '')
    .replace(/(?<=\p{L}{2})\s+[-+]\s+(?=\p{L})/gu, ', ');
  return plain
    .split(/\s+/)
    .flatMap((chunk) => (FIGURE.test(chunk) ? figureOf(chunk) : wordsOf(chunk)));
}

export function textsOf(words: readonly Word[]): string[] {
  return words.map(({ text }) => text);
}

export function hasFigure(text: string): boolean {
  return FIGURE.test(text);
}

function figureOf(chunk: string): Word {
  const text = chunk.replace(ROUND_A_FIGURE, '').replace(/(?<=\d),(?=\d{3}(?!\d))/g, '');
  return { text, isFigure: true, endsPhrase: PHRASE_END.test(chunk.slice(-1)) };
}

function wordsOf(chunk: string): Word[] {
  return chunk
    .split(/(?<=[-,;:/|.!?])/)
    .map((part) => ({
      text: part.replace(PUNCTUATION, ''),
      isFigure: false,
      endsPhrase: PHRASE_END.test(part) && !TITLE.test(part),
    }))
    .filter(({ text }) => text !== '');
}
