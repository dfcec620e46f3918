import { Refusal } from './refusal.js';
import { notThis, parseWholeNumber } from './whole-number.js';

/** What is left of a word when letter case, spacing and hyphens do not count. */
export function looseForm(text: string): string {
  const number = parseWholeNumber(text);
  if (number !== undefined) return String(number);
  return text.toLowerCase().replace(/\p{Zs}|(?<=[a-z])[-_](?=[a-z])/gu, '');
}

/** Joins words as a sentence does: "a, b or c". */
export function listWords(words: readonly string[], conjunction: 'and' | 'or' = 'or'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.slice(-1).join('')}`;
}

/**
 * Makes a reader for one of `words`, typed in any case or spacing, or by another of its spellings.
 * `rule` starts the refusal: "A team must be A or B".
 */
export function wordReader<Word extends string>(
  rule: string,
  words: readonly Word[],
  otherSpellings?: Readonly<Partial<Record<Word, readonly string[]>>>,
): (text: string) => Word {
  const byForm = new Map<string, Word>();
  for (const word of words) {
    for (const spelling of [word, ...(otherSpellings?.[word] ?? [])])
      byForm.set(looseForm(spelling), word);
  }
  return (text) => {
    const word = byForm.get(looseForm(text.trim()));
    if (word === undefined) throw new Refusal(`${rule}${notThis(text)}.`);
    return word;
  };
}
