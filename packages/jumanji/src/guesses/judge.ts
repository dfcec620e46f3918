// Judges a guess as a fair person at the table would. docs/jumanji.md has the rules in words.
// Old saves depend on every detail here and in what this imports: a change belongs in a new `Leniency`.
import type { CardData } from '../card.js';
import { answersTo, isName } from './answers.js';
import { figuresIn, formsOf, withoutArticles } from './forms.js';
import { readingsOf } from './lead-ins.js';
import type { Leniency } from './leniency.js';
import { isSameInVersion1 } from './version-1.js';
import { hasFigure, type Word } from './words.js';

const MOST_WORDS_BEFORE = 3;
/** More than any danger has, with a lead-in. Each word costs time. */
const MOST_WORDS = 30;

/** Words that make several guesses of one, or turn it into its opposite. */
// prettier-ignore
const NO_DESCRIPTION: readonly string[] = [
  'or', 'and', 'nor', 'either', 'neither', 'but', 'except', 'minus', 'negative',
  'no', 'not', 'non', 'never', 'without', 'isnt', 'arent', 'wasnt', 'aint', 'dont', 'cant', 'cannot', 'couldnt',
];
const NUMBER_WORD =
  /^(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand|[mb]illion|(twen|thir|four|for|fif|six|seven|eigh|nine)(teen|ty))$/;

export function judge(
  typed: string,
  card: Pick<CardData, 'danger' | 'also'>,
  leniency: Leniency,
): boolean {
  const { tidy, wordsIn, isSlip, takesSlip } = leniency;
  const [guess, answers] = [tidy(typed), answersTo(card, leniency).map(tidy)];
  // Version 1 takes some plurals that the library does not, and what solved a card then still must.
  if (answers.some((answer) => !hasFigure(guess + answer) && isSameInVersion1(guess, answer)))
    return true;

  const guessed = wordsIn(guess);
  if (guessed.length > MOST_WORDS) return false;
  return answers.some((answer) => {
    const wanted = wordsIn(answer);
    if (wanted.length === 0) return false;
    const mustStandAlone =
      isName(answer, leniency) || changesFigure(guessed, wordsIn(tidy(card.danger)));
    const isAnswer = (words: readonly Word[]): boolean =>
      isSame(words, wanted) || (takesSlip(answer, mustStandAlone) && isSlip(words, wanted));
    return readingsOf(guessed).some((words) =>
      mustStandAlone ? isAnswer(words) : endsIn(words, isAnswer),
    );
  });
}

/** "6 km" is not "km" with a word before it, when the danger is "5 km". */
function changesFigure(guess: readonly Word[], danger: readonly Word[]): boolean {
  const known = figuresIn(danger);
  return known.length > 0 && figuresIn(guess).some((figure) => !known.includes(figure));
}

/** Whether the words are the answer, after a few that describe it. */
function endsIn(words: readonly Word[], isAnswer: (words: readonly Word[]) => boolean): boolean {
  const kept = withoutArticles(words);
  for (let start = 0; start <= MOST_WORDS_BEFORE && start < kept.length; start++) {
    const [before, rest] = [kept.slice(0, start), kept.slice(start)];
    if (!isDescription(before, rest)) return false;
    if (isAnswer(rest)) return true;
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
