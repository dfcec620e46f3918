// Judges a guess as a fair person at the table would. docs/jumanji.md has the rules in words.
import editDistance from 'damerau-levenshtein';
import pluralize from 'pluralize';
import { isName, solvingGuesses } from './answers.js';
import { isSameInVersion1 } from './version-1.js';
import { hasFigure, wordsIn, type Word } from './words.js';

const MOST_WORDS_BEFORE = 3;
const LEAST_LETTERS_FOR_A_SLIP = 7;

const ARTICLES: readonly string[] = ['a', 'an', 'the', 'some'];
const LEAD_IN =
  /^(it ?i?s|is (it|this|that)|(that|this|he|she) ?i?s|they ?a?re|are (they|you)|you ?a?re|(what|who) ?(i?s|are)|i (think|guess|say|bet|reckon|know)|(my|the) (guess|answer) is|(it )?(must|could|might) (it )?be|(how|what) about|maybe|perhaps|probably|h+m+|u+m+|oh|ok)$/;
const AFTERTHOUGHT = /^(i (think|guess)|maybe|perhaps|probably)$/;
const LONGEST_ASIDE = 3;
/** Words that make several guesses of one, or turn it into its opposite. */
const NO_DESCRIPTION =
  /^(or|and|nor|either|neither|but|except|no|not|non|never|without|(is|are|do|does|ca|ai)nt|minus|negative)$/;

/** Whether a guess solves a riddle. `also` is the card's other answers, if it has any. */
export function solves(guess: string, danger: string, also?: readonly string[]): boolean {
  const readings = readingsOf(wordsIn(guess));
  return solvingGuesses(danger, also).some((answer) => {
    if (!hasFigure(guess + answer) && isSameInVersion1(guess, answer)) return true;
    const wanted = wordsIn(answer);
    const isMeant = isName(answer) ? isSame : endsIn;
    return wanted.length > 0 && readings.some((words) => isMeant(words, wanted));
  });
}

/** A guess as it stands, and without each lead-in in turn, since an answer may start as one does. */
function readingsOf(words: readonly Word[]): (readonly Word[])[] {
  const lengths = Array.from({ length: LONGEST_ASIDE }, (_, at) => LONGEST_ASIDE - at);
  const lengthOf = (aside: RegExp, take: (length: number) => readonly Word[]): number =>
    lengths.find(
      (length) => length < words.length && aside.test(textsOf(take(length)).join(' ')),
    ) ?? 0;
  const start = lengthOf(LEAD_IN, (length) => words.slice(0, length));
  const end = words.length - lengthOf(AFTERTHOUGHT, (length) => words.slice(-length));
  if (start > 0) return [words, ...readingsOf(words.slice(start))];
  return end < words.length ? [words, words.slice(0, end)] : [words];
}

/** Whether the words are the answer, give or take a slip, after a few that describe it. */
function endsIn(words: readonly Word[], answer: readonly Word[]): boolean {
  for (let start = 0; start < words.length; start++) {
    const [before, rest] = [words.slice(0, start), words.slice(start)];
    if (!isDescription(before, rest)) return false;
    if (isSame(rest, answer) || isOneSlipFrom(rest, answer)) return true;
  }
  return false;
}

function isDescription(before: readonly Word[], rest: readonly Word[]): boolean {
  const counted = before.filter(({ text, isJoined }) => !isJoined && !ARTICLES.includes(text));
  const isListOfFigures = rest[0]?.isFigure && before.some(({ isFigure }) => isFigure);
  return (
    counted.length <= MOST_WORDS_BEFORE &&
    !isListOfFigures &&
    !before.some(({ text, endsPhrase }) => endsPhrase || NO_DESCRIPTION.test(text))
  );
}

function isSame(words: readonly Word[], answer: readonly Word[]): boolean {
  const wanted = formsOf(answer);
  return formsOf(words).some((form) => wanted.includes(form));
}

/** A letter added, dropped, changed, or swapped with the next. A figure must be exact, as must the A of "vitamin A". */
function isOneSlipFrom(words: readonly Word[], answer: readonly Word[]): boolean {
  const exactIn = (all: readonly Word[]): string =>
    textsOf(
      all.filter(
        ({ text, isFigure }, at) => isFigure || (at === all.length - 1 && text.length === 1),
      ),
    ).join();
  const wanted = formsOf(answer);
  const letters = wanted[0]?.match(/\p{L}/gu)?.length ?? 0;
  if (letters < LEAST_LETTERS_FOR_A_SLIP || exactIn(words) !== exactIn(answer)) return false;
  const isOneApart = (one: string, other: string): boolean =>
    Math.abs(one.length - other.length) <= 1 && editDistance(one, other).steps === 1;
  return formsOf(words).some((form) => wanted.some((other) => isOneApart(form, other)));
}

/** With no spaces and no articles: as it is, and in the singular. */
function formsOf(words: readonly Word[]): string[] {
  // In "vitamin A" it is no article.
  const kept = words.filter(({ text }, at) => !ARTICLES.includes(text) || at === words.length - 1);
  const singular = ({ text, isFigure }: Word): string =>
    isFigure || text.length < 3 ? text : pluralize.singular(text);
  return [textsOf(kept).join(''), kept.map(singular).join('')];
}

function textsOf(words: readonly Word[]): string[] {
  return words.map(({ text }) => text);
}
