// What one game shows of `setup`, `again` and `ends`.
import { cutShort, fault, right, unreadable, type Observation } from '../check.js';
import { hasMadeUpWord, mentionsIn } from '../conversation/made-up-words.js';
import { plain } from '../conversation/phrases.js';
import { lastWordsOf, linesAround, quoted } from '../evidence.js';
import { countOf, enteredIn, isLinedUp, isOver, type Game } from './game.js';
import { MOST_ANSWERS, MOST_TRIES } from './player.js';
import type { GameTrial } from './read.js';
import { HISTORY } from './vocabulary.js';

export function observeSetUp({ game, transcript }: GameTrial): Observation {
  const { sizes, types, names, refusedRepeat } = game;
  const faultThat = (what: string): Observation => fault(what, lastWordsOf(transcript));
  if (refusedRepeat)
    return faultThat(`It refused a second ${refusedRepeat}. A lineup may repeat a type.`);

  const [a = 0, b = a] = sizes;
  const counts = sizes.length === 0 ? [names.length] : sizes.length === 1 ? [a, 2 * a] : [a + b];
  const hasSizes = sizes.length + game.teamEnds.length > 0;
  const isWhole = types.length === names.length && counts.includes(names.length);
  // Whatever seems not to have been asked may have been a prompt that we guessed at.
  const hasGuessed = game.guesses.length > 0;
  if (isWhole && (hasSizes || hasGuessed)) return right();
  const unclear = { ...unreadable('Its set-up could not be followed.'), mayBeOurGuess: true };
  if (hasGuessed) return unclear;

  if (names.length === 0 && (sizes.length === 0 || types.length <= a + b))
    return faultThat(
      'It never waited for a fighter’s name. After cin >> x, a getline reads only the rest of that line.',
    );
  if (types.length === 0) return faultThat('It never asked for a fighter’s type.');
  if (types.length !== names.length) return unclear;
  return faultThat(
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

/** A second game shows it, and so does a first that should have led to one. */
export function showsAgain({ game, index, isLast, hasExited, transcript }: GameTrial): boolean {
  if (transcript.planned < 2 || index > 1) return false;
  if (index === 1) return isOver(game) || leftOversIn(game) !== undefined;
  return isLast && isOver(game) && (hasExited || countOf('play', game) >= MOST_TRIES);
}

export function observeAgain({ game, index, isFollowed, transcript }: GameTrial): Observation {
  if (index === 0) {
    const what =
      countOf('play', game) === 0
        ? 'It exits after one game, and does not offer another.'
        : 'Playing again was chosen, and it did not ask for new lineups.';
    const mayBeOurGuess = game.hasLateGuess || !isFollowed;
    return { ...fault(what, lastWordsOf(transcript)), mayBeOurGuess };
  }
  const leftOvers = leftOversIn(game);
  if (!leftOvers) return right();
  const what =
    'The second game still has fighters of the first. Empty both lineups and the pile between games.';
  return { ...fault(what, leftOvers), mayBeOurGuess: false };
}

export function observeEnds(trial: GameTrial): Observation {
  const { game, reading, transcript, hasExited, isUnderstood, isFollowed } = trial;
  const faultThat = (what: string, isSure: boolean, context: string = ''): Observation => ({
    ...fault(what, context, lastWordsOf(transcript)),
    mayBeOurGuess: !isSure,
  });
  if (hasExited && (countOf('exit', game) > 0 || isOver(game))) return right();
  if (hasExited) {
    const isSure = isUnderstood && (isFollowed || isLinedUp(game));
    return faultThat('It exited before the tournament was fought.', isSure);
  }
  const { answer } = transcript.exchanges.at(-1) ?? {};
  if (transcript.ending.kind === 'lost' && answer?.effect === 'exit' && countOf('exit', game) > 0) {
    const isSure = isUnderstood && isFollowed && !answer.isGuess;
    return faultThat('Exit was chosen, and the program went on.', isSure);
  }
  // Once the fights are under way, our answers have been taken as they were meant.
  const isUnderWay = reading.sureMeetings.length > 0;
  if (isUnderWay && game.since.length > MOST_ANSWERS) {
    const what = `The fights do not end. They were still going after ${MOST_ANSWERS} answers.`;
    return faultThat(what, true, reading.describe());
  }
  return {
    ...cutShort('', enteredIn(game) > 1 ? reading.describe() : ''),
    mayBeOurGuess: !isUnderstood && !(isUnderWay && !game.hasLateGuess),
  };
}
