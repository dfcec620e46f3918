// What one game shows of `again` and `ends`.
import { cutShort, fault, right, type Doubt, type Observation } from '../check.js';
import { hasMadeUpWord, mentionsIn } from '../conversation/made-up-words.js';
import { plain } from '../conversation/phrases.js';
import { lastWordsOf, linesAround, quoted } from '../evidence.js';
import { countOf, enteredIn, isOver, type Game } from './game.js';
import { MOST_ANSWERS, MOST_TRIES } from './player.js';
import type { GameTrial } from './read.js';
import { HISTORY } from './vocabulary.js';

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

export function observeAgain({ game, index, transcript }: GameTrial): Observation {
  if (index === 0) {
    const what =
      countOf('play', game) === 0
        ? 'It exits after one game, and does not offer another.'
        : 'Playing again was chosen, and it did not ask for new lineups.';
    return { ...fault(what, lastWordsOf(transcript)), restsOn: ['offers'] };
  }
  const leftOvers = leftOversIn(game);
  if (!leftOvers) return right();
  const what =
    'The second game still has fighters of the first. Empty both lineups and the pile between games.';
  return { ...fault(what, leftOvers), restsOn: [] };
}

export function observeEnds({ game, reading, transcript, hasExited }: GameTrial): Observation {
  const faultThat = (what: string, restsOn: Doubt[], context: string = ''): Observation => ({
    ...fault(what, context, lastWordsOf(transcript)),
    restsOn,
  });
  if (hasExited && (countOf('exit', game) > 0 || isOver(game))) return right();
  if (hasExited) return faultThat('It exited before its lineups were full.', ['answers', 'set-up']);
  const { answer } = transcript.exchanges.at(-1) ?? {};
  if (transcript.ending.kind === 'lost' && answer?.effect === 'exit' && countOf('exit', game) > 0)
    return faultThat('Exit was chosen, and the program went on.', ['answers', 'offers']);
  // Once the fights are under way, our answers have been taken as they were meant.
  const isUnderWay = reading.sureMeetings.length > 0;
  if (isUnderWay && game.since.length > MOST_ANSWERS) {
    const what = `The fights do not end. They were still going after ${MOST_ANSWERS} answers.`;
    return faultThat(what, [], reading.describe());
  }
  return {
    ...cutShort('', enteredIn(game) > 1 ? reading.describe() : ''),
    restsOn: isUnderWay && !game.hasLateGuess ? [] : ['answers'],
  };
}
