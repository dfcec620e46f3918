// Text as the words that count in a guess.

export interface Word {
  /** In small letters, with no accent, and with no punctuation unless it is a figure. */
  readonly text: string;
  /** It has a digit, + or #, so its signs count. */
  readonly isFigure: boolean;
  /** A hyphen joins it to the word before. */
  readonly isJoined: boolean;
  /** A comma, a slash or the like comes after it, as between two guesses. */
  readonly endsPhrase: boolean;
}

const FIGURE = /[\p{Nd}+#]/u;
const ACCENT = /[\u0300-\u036f]/g;
const PUNCTUATION = /[\p{P}\p{Sk}\p{Sm}\p{Sc}]/gu;
const PHRASE_END = /[,;:/|.!?]/;
const TITLE = /^(mrs?|ms|dr|st|mt)\.$/;
/** What a sentence may put round a figure. */
const ROUND_A_FIGURE = /^["'“‘«([]+|["'”’»)\].,;:!?]+$/g;

export function wordsIn(text: string): Word[] {
  const plain = text
    .toLowerCase()
    .normalize('NFKD')
    .replace(ACCENT, '')
    .replace(/[‐‑–—−]/g, '-')
    .replaceAll('&', ' and ')
    // A sign that stands alone belongs to its figure, and other punctuation to the word before.
    .replace(/(?<=^|\s)([-+*/=<>^$£€.]+)\s+(?=\d)/g, '$1')
    .replace(/\s(?=[,;:/|!?%])/g, '');
  return plain
    .split(/\s+/)
    .flatMap((chunk) => (FIGURE.test(chunk) ? figureOf(chunk) : wordsOf(chunk)));
}

export function hasFigure(text: string): boolean {
  return FIGURE.test(text);
}

function figureOf(chunk: string): Word {
  const text = chunk.replace(ROUND_A_FIGURE, '').replace(/(?<=\d),(?=\d{3}(?!\d))/g, '');
  return { text, isFigure: true, isJoined: false, endsPhrase: PHRASE_END.test(chunk.slice(-1)) };
}

function wordsOf(chunk: string): Word[] {
  return chunk
    .split(/(?<=[-,;:/|.!?])/)
    .map((part, at) => ({
      text: part.replace(PUNCTUATION, ''),
      isFigure: false,
      isJoined: at > 0,
      endsPhrase: PHRASE_END.test(part) && !TITLE.test(part),
    }))
    .filter(({ text }) => text !== '');
}
