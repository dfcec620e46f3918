import { wordsIn } from './words.js';

const IN_BRACKETS = /\([^)]*\)|\[[^\]]*\]/g;

/** A card's answers: its danger, and either its `also` or else its last word. `solves` matches them loosely. */
export function solvingGuesses(danger: string, also?: readonly string[]): string[] {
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
  const parts = outside.split(/,? or /i).filter((part) => wordsIn(part).length > 0);
  return parts.length > 0 ? parts : [text];
}

function lastWordOf(text: string): string {
  return text.split(/\s+/).findLast((word) => wordsIn(word.replaceAll('&', '')).length > 0) ?? text;
}
