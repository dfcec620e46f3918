// How rules version 1 judges a guess. Old saves depend on every detail of it.
const ARTICLES: readonly string[] = ['a', 'an', 'the'];
const ACCENTS_AND_PUNCTUATION = /[\u0300-\u036f]|[\p{P}\p{Sk}\p{Sm}\p{Sc}]/gu;

const PLURALS: readonly (readonly [ending: RegExp, singular: string])[] = [
  [/(?<!s)s$/, ''],
  [/(?<=[sxzoi]|[cs]h)es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/ives$/, 'ife'],
];

/** The danger or its last word. */
export function solvesInVersion1(guess: string, danger: string): boolean {
  const lastWord = wordsOf(danger).at(-1) ?? danger;
  return isSameInVersion1(guess, danger) || isSameInVersion1(guess, lastWord);
}

/** Ignores letter case, accents, spaces, punctuation, a leading article and a plural ending. */
export function isSameInVersion1(guess: string, answer: string): boolean {
  const guessed = formsOf(guess);
  return formsOf(answer).some((form) => guessed.includes(form));
}

function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter((word) => bare(word) !== '');
}

function bare(word: string): string {
  return word.toLowerCase().normalize('NFD').replace(ACCENTS_AND_PUNCTUATION, '');
}

/** With and without an article, and as each singular that it might be the plural of. */
function formsOf(text: string): string[] {
  const words = wordsOf(text).map(bare);
  // Punctuation counts when there is nothing else.
  const phrases = [words.join('') || text.trim()];
  if (ARTICLES.includes(words[0] ?? '')) phrases.push(words.slice(1).join(''));
  return phrases
    .flatMap((phrase) => [
      phrase,
      ...PLURALS.map(([ending, singular]) => phrase.replace(ending, singular)),
    ])
    .filter(Boolean);
}
