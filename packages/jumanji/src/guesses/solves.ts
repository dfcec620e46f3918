// Judges a guess as a fair person at the table would. docs/jumanji.md has the rules in words.
import editDistance from 'damerau-levenshtein';
import pluralize from 'pluralize';
import { answersOf, isName } from './answers.js';
import { readingsOf } from './lead-ins.js';
import { isSameInVersion1 } from './version-1.js';
import { hasFigure, textsOf, wordsIn, type Word } from './words.js';

const MOST_WORDS_BEFORE = 3;
const LEAST_LETTERS_FOR_A_SLIP = 7;
/** More than any danger has, with a lead-in. Each word costs time. */
const MOST_WORDS = 30;

const ARTICLES: readonly string[] = ['a', 'an', 'the', 'some'];
/** Words that make several guesses of one, or turn it into its opposite. */
// prettier-ignore
const NO_DESCRIPTION: readonly string[] = [
  'or', 'and', 'nor', 'either', 'neither', 'but', 'except', 'minus', 'negative',
  'no', 'not', 'non', 'never', 'without', 'isnt', 'arent', 'wasnt', 'aint', 'dont', 'cant', 'cannot', 'couldnt',
];
const NUMBER_WORD =
  /^(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand|[mb]illion|(twen|thir|four|for|fif|six|seven|eigh|nine)(teen|ty))$/;
/** The end of "vitamin A" or "Henry VIII". */
const LETTER_OR_NUMERAL = /^(.|[ivx]+)$/u;

/** Whether a guess solves a riddle. `also` is the card's other answers, if it has any. */
export function solves(guess: string, danger: string, also?: readonly string[]): boolean {
  const answers = answersOf({ danger, also });
  // Version 1 takes some plurals that the library does not, and what solved a card then still must.
  if (answers.some((answer) => !hasFigure(guess + answer) && isSameInVersion1(guess, answer)))
    return true;

  const guessed = wordsIn(guess);
  if (guessed.length > MOST_WORDS) return false;
  return answers.some((answer) => {
    const wanted = wordsIn(answer);
    if (wanted.length === 0) return false;
    const mustStandAlone = isName(answer) || changesFigure(guessed, wordsIn(danger));
    return readingsOf(guessed).some((words) =>
      mustStandAlone ? isSame(words, wanted) : endsIn(words, wanted),
    );
  });
}

/** "6 km" is not "km" with a word before it, when the danger is "5 km". */
function changesFigure(guess: readonly Word[], danger: readonly Word[]): boolean {
  const known = figuresIn(danger);
  return known.length > 0 && figuresIn(guess).some((figure) => !known.includes(figure));
}

/** Whether the words are the answer, give or take a slip, after a few that describe it. */
function endsIn(words: readonly Word[], answer: readonly Word[]): boolean {
  const kept = withoutArticles(words);
  for (let start = 0; start <= MOST_WORDS_BEFORE && start < kept.length; start++) {
    const [before, rest] = [kept.slice(0, start), kept.slice(start)];
    if (!isDescription(before, rest)) return false;
    if (isSame(rest, answer) || isOneSlipFrom(rest, answer)) return true;
  }
  return false;
}

function isDescription(before: readonly Word[], rest: readonly Word[]): boolean {
  // "twenty-six" is not "six".
  const isAnotherNumber = rest.slice(0, 1).some(isNumber) && before.some(isNumber);
  return (
    !isAnotherNumber &&
    !before.some(({ text, endsPhrase }) => endsPhrase || NO_DESCRIPTION.includes(text))
  );
}

function isNumber({ text, isFigure }: Word): boolean {
  return isFigure || NUMBER_WORD.test(text);
}

function isSame(words: readonly Word[], answer: readonly Word[]): boolean {
  const wanted = formsOf(answer);
  return formsOf(words).some((form) => wanted.includes(form));
}

/** A letter added, dropped, changed, or swapped with the next. */
function isOneSlipFrom(words: readonly Word[], answer: readonly Word[]): boolean {
  const wanted = formsOf(answer);
  const letters = wanted[0]?.match(/\p{L}/gu)?.length ?? 0;
  if (letters < LEAST_LETTERS_FOR_A_SLIP || exactPartOf(words) !== exactPartOf(answer))
    return false;
  return formsOf(words).some((form) => wanted.some((other) => isOneEditApart(form, other)));
}

function isOneEditApart(one: string, other: string): boolean {
  return Math.abs(one.length - other.length) <= 1 && editDistance(one, other).steps === 1;
}

/** The words in which a slip would make another answer. */
function exactPartOf(words: readonly Word[]): string {
  const last = words.at(-1)?.text ?? '';
  return [...figuresIn(words), LETTER_OR_NUMERAL.test(last) ? last : ''].join();
}

/** As it is and in the singular, with no articles, and no spaces but those between digits. */
function formsOf(words: readonly Word[]): string[] {
  const kept = withoutArticles(words);
  return [textsOf(kept), kept.map(singularOf)].map((texts) =>
    texts.join(' ').replace(/(?<!\d) | (?!\d)/g, ''),
  );
}

function singularOf({ text, isFigure }: Word): string {
  return isFigure || text.length < 3 ? text : pluralize.singular(text);
}

/** A last word is no article, as in "vitamin A". */
function withoutArticles(words: readonly Word[]): Word[] {
  return words.filter(({ text }, at) => !ARTICLES.includes(text) || at === words.length - 1);
}

function figuresIn(words: readonly Word[]): string[] {
  return textsOf(words.filter(({ isFigure }) => isFigure));
}
