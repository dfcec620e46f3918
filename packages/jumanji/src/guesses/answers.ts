import type { CardData } from '../card.js';
import type { Leniency } from './leniency.js';
import { wordsIn } from './words.js';

/** Those of `2(x+1)` are part of a figure. */
const IN_BRACKETS = /(?<!\S)(\([^)]*\)|\[[^\]]*\])/g;

export function answersTo(
  { danger, also }: Pick<CardData, 'danger' | 'also'>,
  leniency: Leniency,
): string[] {
  const named = alternativesIn(danger);
  const others = also
    ? also.flatMap((answer) => [answer, ...alternativesIn(answer)])
    : named.map((text) => lastWordOf(text, leniency));
  return [...new Set([danger, ...named, ...others])];
}

/** Its last word has a capital among small letters. */
export function isName(answer: string, leniency: Leniency): boolean {
  const word = lastWordOf(answer, leniency);
  return /\p{Lu}/u.test(word) && /\p{Ll}/u.test(word);
}

/** "X or Y" gives both, and words in brackets are no answer. */
function alternativesIn(text: string): string[] {
  const outside = text.replace(IN_BRACKETS, ' ').replace(/\s+/g, ' ').trim();
  const parts = outside.split(/,? or /i);
  if (parts.every(hasWord)) return parts;
  return [hasWord(outside) ? outside : text];
}

function lastWordOf(text: string, { chunksOf }: Leniency): string {
  return chunksOf(text).findLast(hasWord) ?? text;
}

function hasWord(text: string): boolean {
  return wordsIn(text.replaceAll('&', '')).length > 0;
}
