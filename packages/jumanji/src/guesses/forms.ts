// The forms in which a guess and an answer are compared.
import editDistance from 'damerau-levenshtein';
import pluralize from 'pluralize';
import { ARTICLES, textsOf, type Word } from './words.js';

/** As it is and in the singular, with no articles, and no spaces but those between digits. */
export function formsOf(words: readonly Word[]): string[] {
  const kept = withoutArticles(words);
  return [textsOf(kept), kept.map(singularOf)].map((texts) =>
    texts.join(' ').replace(/(?<!\d) | (?!\d)/g, ''),
  );
}

function singularOf({ text, isFigure }: Word): string {
  return isFigure || text.length < 3 ? text : pluralize.singular(text);
}

/** A last word is no article, as in "vitamin A". */
export function withoutArticles(words: readonly Word[]): Word[] {
  return words.filter(({ text }, at) => !ARTICLES.includes(text) || at === words.length - 1);
}

export function figuresIn(words: readonly Word[]): string[] {
  return textsOf(words.filter(({ isFigure }) => isFigure));
}

export function lettersIn(form: string): number {
  return form.match(/\p{L}/gu)?.length ?? 0;
}

/** A letter added, dropped, changed, or swapped with the next. */
export function isOneEditApart(one: string, other: string): boolean {
  return Math.abs(one.length - other.length) <= 1 && editDistance(one, other).steps === 1;
}
