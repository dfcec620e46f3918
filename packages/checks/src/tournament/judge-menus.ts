// `setup`, `again` and `ends`, for one run of a program. Each gives nothing if the run has no bearing on it.
import { hasMadeUpWord, mentionsIn } from '../conversation/made-up-words.js';
import { confusion, judgeEnding, lastWordsOf } from '../conversation/outcome.js';
import { plain } from '../conversation/phrases.js';
import { linesAround, quoted } from '../evidence.js';
import { fail, pass, type Judgement } from '../report.js';
import type { Game } from './game.js';
import { MOST_ANSWERS, MOST_TRIES } from './player.js';
import type { Run } from './read-runs.js';
import type { Reading } from './reading.js';
import { HISTORY } from './vocabulary.js';

export function judgeSetUp({ game }: Reading, run: Run): Judgement | undefined {
  const { sizes, types, names } = game;
  const blame = (what: string): Judgement =>
    run.isUnderstood ? fail(what, lastWordsOf(run.outcome)) : confusion(run.outcome);
  if (game.refusedRepeat)
    return blame(`It refused a second ${game.refusedRepeat}. A lineup may repeat a type.`);
  if (!game.hasBegun || !(game.isOver || (game.isLinedUp && game.hasShownNames))) return undefined;

  const [a = 0, b = a] = sizes;
  const counts = sizes.length === 0 ? [names.length] : sizes.length === 1 ? [a, 2 * a] : [a + b];
  const hasSizes = sizes.length + game.teamEnds.length > 0;
  const isWhole = types.length === names.length && counts.includes(names.length);
  // Whatever seems not to have been asked may have been a prompt that we guessed at.
  const isSure = game.guesses.size === 0;
  if (isWhole && (hasSizes || !isSure)) return pass('It takes sizes, repeated types and names.');
  if (!isSure) return confusion(run.outcome);

  if (names.length === 0 && (sizes.length === 0 || types.length <= a + b))
    return blame(
      'It never waited for a fighter’s name. After cin >> x, a getline reads only the rest of that line.',
    );
  if (types.length === 0) return blame('It never asked for a fighter’s type.');
  if (types.length !== names.length) return confusion(run.outcome);
  return blame(
    hasSizes
      ? `For teams of ${a} and ${b}, it took ${names.length} fighters.`
      : 'It never asked how many fighters a team has.',
  );
}

/** Whether fighters of the game before are still about. */
export function leftOversIn(game: Game): string | undefined {
  const text = `${game.fights}\n${game.pile ?? ''}`;
  const isHistory = (start: number): boolean => {
    const heading = text
      .slice(0, start)
      .split('\n')
      .findLast((line) => /\p{L}{3}/u.test(line) && !hasMadeUpWord(line));
    return HISTORY.test(plain(`${heading} ${linesAround(text, start)}`));
  };
  const lines = mentionsIn(text, game.oldNames)
    .slice(0, 50)
    .flatMap(({ start }) => (isHistory(start) ? [] : linesAround(text, start)));
  return lines.length > 0
    ? quoted(
        'Those names were given only in the first game. In the second it printed:',
        [...new Set(lines)].slice(0, 6),
      )
    : undefined;
}

export function judgeAgain(run: Run): Judgement | undefined {
  const { readings, outcome, planned } = run;
  const [first, second] = readings;
  if (!first?.game.isOver || planned < 2) return undefined;
  if (second) {
    const leftOvers = leftOversIn(second.game);
    if (leftOvers)
      return fail(
        'The second game still has fighters of the first. Empty both lineups and the pile between games.',
        leftOvers,
      );
    return second.game.isOver ? pass('A second game starts empty.') : undefined;
  }

  const { play: again } = first.game.replies;
  if (!first.game.hasExited && again < MOST_TRIES) return undefined;
  if (first.game.hasLateGuess || !run.isFollowed)
    return confusion(outcome, 'No way to a second game was found.');
  const what =
    again === 0
      ? 'It exits after one game, and does not offer another.'
      : 'Playing again was chosen, and it did not ask for new lineups.';
  return fail(what, lastWordsOf(outcome));
}

export function judgeEnds(run: Run): Judgement | undefined {
  const { last, outcome, isUnderstood } = run;
  const { game } = last;
  const hasChosenExit = game.replies.exit > 0;
  if (game.hasExited && (hasChosenExit || game.isOver))
    return pass('It never crashed, hung or flooded, and Exit exits.');
  if (outcome.ending.kind === 'exited') {
    const what = 'It exited before the tournament was fought.';
    return isUnderstood && (run.isFollowed || game.isLinedUp)
      ? fail(what, lastWordsOf(outcome))
      : confusion(outcome, what);
  }
  if (
    outcome.ending.kind === 'lost' &&
    hasChosenExit &&
    isUnderstood &&
    run.isFollowed &&
    outcome.lastReply?.meaning === 'exit' &&
    !outcome.lastReply.isGuess
  )
    return fail('Exit was chosen, and the program went on.', lastWordsOf(outcome));
  if (game.answers > MOST_ANSWERS && last.sureMeetings.length > 0)
    return fail(
      `The fights do not end. They were still going after ${MOST_ANSWERS} answers.`,
      last.describe(),
      lastWordsOf(outcome),
    );
  // Once the fights are under way, our answers have been taken as they were meant.
  const isUnderWay = last.sureMeetings.length > 0 && !game.hasLateGuess;
  return judgeEnding(outcome, isUnderstood || isUnderWay, game.entered > 1 ? last.describe() : '');
}
