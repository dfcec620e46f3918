import { shuffled, type Dice } from '@parlor/dice';

const VOWELS = [...'aeiou'];

// A q with no u after it keeps these out of any program's own text.
const STEMS = VOWELS.flatMap((first) =>
  [...'jvxz'].flatMap((middle) =>
    VOWELS.flatMap((second) => [...'aeio'].map((last) => `${first}${middle}${second}q${last}`)),
  ),
);
const ANY_STEM = /[aeiou][jvxz][aeiou]q[aeio]/gi;

/** Where a made-up word was printed. */
export interface Mention {
  /** Its index in the words that were looked for. */
  readonly who: number;
  readonly start: number;
  readonly end: number;
}

/** Makes words such as "Bozaqi", which cannot occur by chance. They repeat after 400. */
export function wordMaker(dice: Dice): (initial: string) => string {
  const stems = shuffled(STEMS, dice);
  let made = 0;
  return (initial) => `${initial}${stems[made++ % stems.length]}`;
}

/** Finds `words` in any letter case, and even if the program has lost their first letter. */
export function mentionsIn(text: string, words: readonly string[]): Mention[] {
  const stems = words.map((word) => word.slice(1).split(' ')[0]);
  return [...text.matchAll(ANY_STEM)].flatMap(({ 0: stem, index }) => {
    const who = stems.indexOf(stem.toLowerCase());
    const hasInitial = /\p{L}/u.test(text[index - 1] ?? '');
    return who === -1
      ? []
      : { who, start: hasInitial ? index - 1 : index, end: index + stem.length };
  });
}

export function hasMadeUpWord(text: string): boolean {
  return text.search(ANY_STEM) !== -1;
}

/** What stays the same from one asking of a prompt to the next: its text between numbers and names. */
export function fixedPartsOf(line: string): string[] {
  return line.split(new RegExp(`\\p{L}?${ANY_STEM.source}|\\d+`, 'iu'));
}
