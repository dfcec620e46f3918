import { closestMatch } from 'leven';

/** Words that carry a prompt's meaning, and are long enough to be known when misspelt. */
const MENDED =
  `again amount another barbarian barbarians character characters choose colour continue
  creature creatures defeated display fighter fighters losers medusa number orange potter select
  tournament vampire vampires`.split(/\s+/);

const mended = new Map<string, string>();

/** Text as it is matched: small letters and digits, with one space round each word. */
export function plain(text: string): string {
  const words = text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/# ?of\b/g, 'number of')
    .match(/\p{L}+|\d+/gu);
  return ` ${(words ?? []).map(mend).join(' ')} `;
}

/** One letter may be wrong, missing or extra, or two swapped. A long word may have two wrong, and a short one none. */
function mend(word: string): string {
  if (word.length < 5 || word.length > 12) return word;
  let known = mended.get(word);
  if (known === undefined) {
    const alike = MENDED.filter((other) => other[0] === word[0]);
    const letters = (text: string): string => [...text].sort().join('');
    known =
      closestMatch(word, alike, { maxDistance: word.length > 8 ? 2 : Number(word.length > 5) }) ??
      alike.find((other) => letters(other) === letters(word));
    mended.set(word, (known ??= word));
  }
  return known;
}

/**
 * Matches `plain` text that has any of these phrases. In a phrase, `a|b` is either word, `fight*` has
 * any ending, `#` is a number, `…` is any words, and `^` and `$` are the ends of the text.
 *
 * @example phrases('how many', 'number of … fighter*').test(plain('Number of Team A fighters?')); // true
 */
export function phrases(...list: readonly string[]): RegExp {
  const patternOf = (word: string): string => {
    if (word === '…') return '(?: \\S+)*?';
    if (word === '^' || word === '$') return word === '^' ? '^' : ' ?$';
    return ` (?:${word.replaceAll('*', '\\S*').replaceAll('#', '\\d+')})(?= )`;
  };
  return new RegExp(list.map((phrase) => phrase.split(' ').map(patternOf).join('')).join('|'));
}
