// Replies that any program may need. Each function gives them best first, to be tried until one is taken.
import type { Answer } from '../transcript.js';
import { ANY_OTHER, isNumber } from './menu.js';
import type { Choice, Screen, Words } from './screen.js';
import { EXIT, NO, OPEN_QUESTION, SIDE_DOOR, Y_OR_N, YES, YES_OR_NO } from './vocabulary.js';

/** An answer that is yet to be typed. */
export interface Reply extends Answer {
  /** Whether the same prompt may follow at once, as for the next fighter. If not, that is a refusal. */
  readonly mayBeAskedAgain?: boolean;
  /** The option that it takes, if that was a guess at which one has this meaning. */
  readonly label?: string;
}

export function repliesOf(
  meaning: string,
  sure: readonly string[],
  guesses: readonly string[] = [],
): Reply[] {
  return [...new Set([...sure, ...guesses])].map((line) => ({
    meaning,
    line,
    isGuess: !sure.includes(line),
  }));
}

/** Says what these replies will have done, unless the program refuses them. */
export function withEffect(
  effect: string | undefined,
  replies: readonly Reply[],
  value?: string,
): Reply[] {
  return replies.map((reply) => ({ ...reply, effect, value }));
}

export function repeatable(replies: readonly Reply[]): Reply[] {
  return replies.map((reply) => ({ ...reply, mayBeAskedAgain: true }));
}

export function asGuesses(replies: readonly Reply[]): Reply[] {
  return replies.map((reply) => ({ ...reply, isGuess: true }));
}

/** A program may want Enter twice, or read a word where it says "any key". */
export function pressEnter(): Reply[] {
  const [enter, ...words] = repliesOf('enter', ['', 'c', '1']) as [Reply, ...Reply[]];
  return repeatable([enter, enter, ...words]);
}

/** Takes one of the menu's options. */
export function choose(meaning: string, { key, raw }: Choice, { menu }: Screen): Reply[] {
  if (key !== ANY_OTHER) {
    const firstWord = /\p{L}+/u.exec(raw)?.[0] ?? key;
    return repliesOf(meaning, [key], [key.toLowerCase(), key.toUpperCase(), firstWord]);
  }
  const keys = menu.map((choice) => choice.key.toLowerCase());
  const spare = (keys.some(isNumber) ? ['0', '9'] : ['n', 'x']).filter((it) => !keys.includes(it));
  return repliesOf(meaning, spare);
}

/** For a menu that is not understood: its plainest option first. */
export function chooseAny(screen: Screen): Reply[] {
  const open = screen.choices.filter(({ text }) => !EXIT.test(text));
  const isSideDoor = ({ text }: Choice): number => Number(SIDE_DOOR.test(text));
  return open
    .toSorted((one, other) => isSideDoor(one) - isSideDoor(other))
    .flatMap((choice) => asGuesses(choose('choice', choice, screen).slice(0, 1)));
}

export function isYesOrNo({ text }: Words): boolean {
  return Y_OR_N.test(text) || (YES_OR_NO.test(text) && !OPEN_QUESTION.test(text));
}

export function hasYesAndNo({ choices }: Screen): boolean {
  return [YES, NO].every((word) => choices.some(({ text }) => word.test(text)));
}

/** Says yes, or else takes the first option that `isWanted`. */
export function takeOffer(
  meaning: string,
  screen: Screen,
  isWanted: (choice: Choice) => boolean,
): Reply[] {
  const choice = screen.choices.find(({ text }) => YES.test(text)) ?? screen.choices.find(isWanted);
  return choice ? choose(meaning, choice, screen) : sayYesOrNo(meaning, true, screen);
}

/** Says yes or no in the way that the prompt shows. */
export function sayYesOrNo(meaning: string, isYes: boolean, screen: Screen): Reply[] {
  const choice = screen.choices.find(({ text }) => (isYes ? YES : NO).test(text));
  if (choice) return choose(meaning, choice, screen);

  const near = screen.lines.slice(-2).join(' ');
  const shown = /\b(y|yes)\b\W*(?:es\W*)?(?:or\W*)?\b(n|no)\b/i.exec(near);
  const digits = /\b(\d)\s*(?:\/|or)\s*(\d)\b/.exec(near)?.slice(1);
  const keyed = new RegExp(`\\b(\\d)\\W+(?:for )?${isYes ? 'yes' : 'no'}\\b`, 'i').exec(near)?.[1];
  const asShown =
    shown?.[isYes ? 1 : 2] ?? keyed ?? digits?.find((digit) => (digit === '1') === isYes);
  // In "[Y/n]" the capital only marks the default.
  const isMixed = shown && /^[YN]\W+[yn]$|^[yn]\W+[YN]$/.test(shown[0]);
  const sure = asShown === undefined ? [] : [isMixed ? asShown.toLowerCase() : asShown];
  const usual = isYes ? ['y', 'Y', 'yes', 'Yes', '1'] : ['n', 'N', 'no', 'No', '2', '0'];
  return repliesOf(meaning, sure, usual);
}
