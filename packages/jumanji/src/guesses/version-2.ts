// How lenient rules version 2 is. Old saves depend on every detail of it.
import { figuresIn, formsOf, isOneEditApart, lettersIn } from './forms.js';
import type { Leniency } from './leniency.js';
import { wordsIn, type Word } from './words.js';

const LEAST_LETTERS_FOR_A_SLIP = 7;
/** The end of "vitamin A" or "Henry VIII". */
const LETTER_OR_NUMERAL = /^(.|[ivx]+)$/u;

export const VERSION_2: Leniency = {
  tidy: (text) => text,
  wordsIn,
  chunksOf: (text) => text.split(/\s+/),
  takesSlip: (_, mustStandAlone) => !mustStandAlone,
  isSlip(guess, answer) {
    const wanted = formsOf(answer);
    return (
      lettersIn(wanted[0] ?? '') >= LEAST_LETTERS_FOR_A_SLIP &&
      exactPartOf(guess) === exactPartOf(answer) &&
      formsOf(guess).some((form) => wanted.some((other) => isOneEditApart(form, other)))
    );
  },
};

function exactPartOf(words: readonly Word[]): string {
  const last = words.at(-1)?.text ?? '';
  return [...figuresIn(words), LETTER_OR_NUMERAL.test(last) ? last : ''].join();
}
