// The choice between playing on and leaving, in whatever form it is put.
import { plain } from '../conversation/phrases.js';
import { asGuesses, choose, repliesOf, sayYesOrNo, type Reply } from '../conversation/replies.js';
import type { Choice, Screen } from '../conversation/screen.js';
import { EXIT, GO_ON, NO, PLAY, SIDE_DOOR, YES } from '../conversation/vocabulary.js';
import { countOf, type Game } from './game.js';
import { AGAIN, FOUGHT, MAKE_TEAMS, SHOW, START_FIGHTS } from './vocabulary.js';

/** What tells one such menu from another. */
export function menuOf(screen: Screen): string {
  const labels = screen.choices.filter(({ text }) => !YES.test(text) && !NO.test(text));
  return (
    labels.map(({ text }) => text).join() ||
    plain(
      screen.sentences
        .slice(0, 2)
        .map(({ raw }) => raw)
        .join() || screen.prompt,
    )
  );
}

export function offersAnotherGame({ choices, sentences }: Screen): boolean {
  return [...choices, ...sentences.slice(0, 2)].some(({ text }) => AGAIN.test(text));
}

/** A standing menu starts the fights, and offers the pile before they have been fought. */
export function waitsToFight({ choices }: Screen, game: Game): boolean {
  const canStart = choices.some(({ text }) => START_FIGHTS.test(text) && !AGAIN.test(text));
  const hasFought = countOf('pause', game) > 0 || FOUGHT.test(plain(game.fights));
  return canStart && game.phase === 'fights' && !hasFought;
}

/** Whether it is a standing menu with nothing left to do but show things and leave. */
export function isSpent(screen: Screen, { since }: Game): boolean {
  const isIdle = ({ text }: Choice): boolean =>
    !AGAIN.test(text) && [START_FIGHTS, SHOW, EXIT].some((words) => words.test(text));
  const hasStartedFights = since.some(
    ({ effect, value }) => effect === 'pause' && value === menuOf(screen),
  );
  return hasStartedFights && screen.choices.length > 2 && screen.choices.every(isIdle);
}

/** If the question is `quit`, a yes leaves. */
export function playOrExit(
  meaning: 'play' | 'exit',
  question: 'play' | 'quit',
  screen: Screen,
  isInGame: boolean = false,
): Reply[] {
  const isPlay = meaning === 'play';
  if (question === 'quit' || screen.choices.length === 0)
    return byWord(meaning, screen) ?? sayYesOrNo(meaning, isPlay === (question === 'play'), screen);

  const leaves = ({ text }: Choice): boolean => EXIT.test(text) || NO.test(text);
  const stays = screen.choices.filter((choice) => !leaves(choice) && !SIDE_DOOR.test(choice.text));
  const [choice] = isPlay
    ? [isInGame ? START_FIGHTS : MAKE_TEAMS, AGAIN, PLAY, YES, GO_ON].flatMap((words) =>
        stays.filter(({ text }) => words.test(text)),
      )
    : screen.choices.filter(leaves);
  if (choice) return choose(meaning, choice, screen);
  const likeliest = isPlay ? stays[0] : screen.choices.findLast(({ text }) => !AGAIN.test(text));
  const guesses = likeliest ? asGuesses(choose(meaning, likeliest, screen)) : [];
  return guesses.map((reply) => ({ ...reply, label: likeliest?.raw }));
}

/** For "Type play or exit". */
function byWord(meaning: 'play' | 'exit', screen: Screen): Reply[] | undefined {
  const shown = /\b(play|start|again)\b\W*(?:or\W+)?\b(exit|quit)\b/i.exec(
    screen.lines.at(-1) ?? '',
  );
  const word = shown?.[meaning === 'play' ? 1 : 2];
  return word === undefined
    ? undefined
    : repliesOf(meaning, [], [word.toLowerCase(), word, word[0] ?? '']);
}
