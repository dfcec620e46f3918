import type { CardData } from '../card.js';
import { wordsIn } from './words.js';

/** Those of `2(x+1)` are part of a figure. */
const IN_BRACKETS = /(?<!\S)(\([^)]*\)|\[[^\]]*\])/g;

/** A card's danger, and either its `also` or else the danger's last word. `solves` matches them loosely. */
export function answersOf({ danger, also }: Pick<CardData, 'danger' | 'also'>): string[] {
  const named = alternativesIn(danger);
  const others = also
    ? also.flatMap((answer) => [answer, ...alternativesIn(answer)])
    : named.map(lastWordOf);
  return [...new Set([danger, ...named, ...others])];
}

/** Its last word has a capital among small letters. */
export function isName(answer: string): boolean {
  const word = lastWordOf(answer);
  return /\p{Lu}/u.test(word) && /\p{Ll}/u.test(word);
}

/** "X or Y" gives both, and words in brackets are no answer. */
function alternativesIn(text: string): string[] {
  const outside = text.replace(IN_BRACKETS, ' ').replace(/\s+/g, ' ').trim();
  const parts = outside.split(/,? or /i);
  if (parts.every(hasWord)) return parts;
  return [hasWord(outside) ? outside : text];
}

function lastWordOf(text: string): string {
  return text.split(/\s+/).findLast(hasWord) ?? text;
}

function hasWord(text: string): boolean {
  return wordsIn(text.replaceAll('&', '')).length > 0;
}
