// How lenient today's rules are: version 3.
import type { CardData } from '../card.js';
import { answersTo } from './answers.js';
import { formsOf, isOneEditApart, lettersIn } from './forms.js';
import { judge } from './judge.js';
import type { Leniency } from './leniency.js';
import { ARTICLES, wordsIn, type Word } from './words.js';

const LEAST_LETTERS_FOR_A_SLIP = 5;

// prettier-ignore
const NUMBERS: readonly string[] = [
  'zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve',
  'thirteen', 'fourteen', 'fifteen', 'sixteen', 'seventeen', 'eighteen', 'nineteen', 'twenty',
];
const ROMAN_NUMERAL = /^m{0,3}(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})$/;
/** The pictures, and the marks that join, tint and frame them. */
const EMOJI = /(?![\d#*])[\p{Extended_Pictographic}\p{Emoji_Component}]/gu;

const VERSION_3: Leniency = {
  tidy,
  // The 4 of "4-leaf" is a word, as that of "four-leaf" is.
  wordsIn: (text) =>
    wordsIn(text.replace(/(?<=(?:^|\s)(?:1?\d|20))-(?=\p{L}{2})/gu, ' ')).map(usual),
  // A bracket stays with all that is in it, so "O(log n)" is one.
  chunksOf: (text) => tidy(text).match(/(?:\([^)]*\)|\[[^\]]*\]|\S)+/g) ?? [],
  // In a formula, one more letter makes another answer: O(n log n).
  takesSlip: (answer) => !/\S[([]/.test(answer),
  isSlip: (guess, answer) => isSlip(guess, answer) || isSlipInNumberWord(guess, answer),
};

/** Whether a guess solves a riddle. `also` is the card's other answers, if it has any. */
export function solves(guess: string, danger: string, also?: readonly string[]): boolean {
  return judge(guess, { danger, also }, VERSION_3);
}

/** A card's danger, and either its `also` or else the danger's last word. `solves` matches them loosely. */
export function answersOf(card: Pick<CardData, 'danger' | 'also'>): string[] {
  return answersTo(card, VERSION_3);
}

/** No other word is near the game's name, so it takes any one edit. */
export function isCall(text: string): boolean {
  const isAnyEdit = (guess: readonly Word[]): boolean =>
    isOneEditApart(formsOf(guess)[0] ?? '', 'jumanji');
  return judge(text, { danger: 'Jumanji' }, { ...VERSION_3, isSlip: isAnyEdit });
}

/** Emoji count only where there is nothing else to go by. */
function tidy(text: string): string {
  const plain = text.replace(/[₀-₉]/g, (digit) => digit.normalize('NFKC'));
  const bare = plain.replace(EMOJI, ' ').trim();
  return wordsIn(bare).some((word) => !ARTICLES.includes(word.text)) ? bare : plain;
}

function usual(word: Word): Word {
  if (word.text === 'st') return { ...word, text: 'saint' };
  const number = NUMBERS.indexOf(word.text);
  return number === -1
    ? word
    : { ...word, text: String(number), isFigure: true, spelled: word.text };
}

/** A letter added, dropped, or swapped with the next. A changed one too often makes another word. */
function isSlip(guess: readonly Word[], answer: readonly Word[]): boolean {
  const [given, wanted] = [formsOf(guess), formsOf(answer)];
  // Or "Athena" would be the singular of "Athens" with a letter added.
  if (hasLetterChanged(given[0] ?? '', wanted[0] ?? '')) return false;
  const isSlipFrom = (form: string, other: string): boolean =>
    lettersIn(spelledOut(other)) >= LEAST_LETTERS_FOR_A_SLIP &&
    form[0] === other[0] &&
    isOneEditApart(form, other) &&
    !hasLetterChanged(form, other);
  return (
    exactPartOf(guess) === exactPartOf(answer) &&
    // The library does not know the plural of a word that has a slip in it.
    [...given, given[0]?.replace(/s$/, '') ?? ''].some((form) =>
      wanted.some((other) => isSlipFrom(form, other)),
    )
  );
}

/** "eihgt" is a slip from "eight", though that is compared as 8. But "eighty" is another number. */
function isSlipInNumberWord(guess: readonly Word[], answer: readonly Word[]): boolean {
  const asSpelled = (word: Word): Word =>
    word.spelled ? { ...word, text: word.spelled, isFigure: false } : word;
  const isOtherNumber = [...guess, ...answer].some(({ text }) => text === 'eighty');
  return !isOtherNumber && isSlip(guess.map(asSpelled), answer.map(asSpelled));
}

/** "Seven seas" has nine letters, though it is compared as "7seas". */
function spelledOut(form: string): string {
  return form.replace(/\d+/g, (figure) => NUMBERS[Number(figure)] ?? figure);
}

function hasLetterChanged(one: string, other: string): boolean {
  const differences = one.split('').filter((letter, at) => letter !== other[at]);
  return one.length === other.length && differences.length === 1;
}

/** The words in which a slip would make another answer: figures, numerals, and the end of "vitamin A". */
function exactPartOf(words: readonly Word[]): string {
  const isExact = ({ text, isFigure }: Word, at: number): boolean =>
    isFigure || ROMAN_NUMERAL.test(text) || (text.length === 1 && at === words.length - 1);
  return words
    .filter(isExact)
    .map(({ text }) => text)
    .join();
}
