import { Refusal } from './refusal.js';
import { listWords } from './safe-text.js';
import { notThis, parseWholeNumber } from './whole-number.js';

/** What is left of a word when letter case, spacing and hyphens do not count. */
export function looseForm(text: string): string {
  const number = parseWholeNumber(text);
  if (number !== undefined) return String(number);
  return text.toLowerCase().replace(/\p{Zs}|(?<=[a-z])[-_](?=[a-z])/gu, '');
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
    for (const spelling of [word, ...spellingsOf(word, otherSpellings)])
      byForm.set(looseForm(spelling), word);
  }
  return (text) => {
    const word = byForm.get(looseForm(text.trim()));
    if (word === undefined) throw new Refusal(`${rule}${notThis(text)}.`);
    return word;
  };
}

/** A word may be a user's, such as "constructor", which every object seems to have. */
function spellingsOf(
  word: string,
  spellings: Readonly<Partial<Record<string, readonly string[]>>> = {},
): readonly string[] {
  return (Object.hasOwn(spellings, word) && spellings[word]) || [];
}

const readLetter = wordReader('The answer must be y or n', ['y', 'n'], { y: ['yes'], n: ['no'] });

/** Reads y, yes, n or no, in any letter case. */
export function readYesOrNo(text: string): boolean {
  return readLetter(text) === 'y';
}

/**
 * Makes a reader for a numbered menu, which takes an entry's number, its label or another of its
 * spellings. `subject` starts the refusal: "A type".
 */
export function menuReader<Label extends string>(
  subject: string,
  labels: readonly Label[],
  otherSpellings?: Readonly<Partial<Record<Label, readonly string[]>>>,
): (text: string) => Label {
  const spellings = Object.fromEntries(
    labels.map((label, index) => [label, [`${index + 1}`, ...spellingsOf(label, otherSpellings)]]),
  ) as Record<Label, string[]>;
  const allowed = listWords(labels.map((label, index) => `${index + 1} (${label})`));
  return wordReader(`${subject} must be ${allowed}`, labels, spellings);
}
