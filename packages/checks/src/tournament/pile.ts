// Finds the loser pile in a program's output.
import { hasMadeUpWord, type Mention } from '../conversation/made-up-words.js';
import { plain } from '../conversation/phrases.js';
import type { Reading } from './reading.js';
import { remembered } from './remembered.js';
import { LOST_TO, PILE, RANKING, SURVIVORS } from './vocabulary.js';

/** A list with no heading is looked for in so many lines at the end. */
const MOST_LINES = 60;

type Finder = (line: string) => Mention[];

export interface Pile {
  readonly lines: readonly string[];
  /** Top first. */
  readonly listed: readonly number[];
  /** Whether it is just the losers of a legal tournament that explains the fights. */
  readonly isRight: boolean;
}

/** The pile that a game showed, given the benefit of any doubt. Nothing if none was found. */
export const pileOf: (reading: Reading) => Pile | undefined = remembered(readPile);

function readPile(reading: Reading): Pile | undefined {
  // Its rounds may show names, and its pile only types.
  const isByType = reading.isByType || !hasMadeUpWord(reading.game.pile ?? reading.game.fights);
  const find: Finder = (line) => reading.mentionsIn(line, isByType);
  const lines = linesOfPile(reading, find);
  if (!lines) return undefined;
  const lists = (['first', 'last', 'all'] as const).map((which) => fightersIn(lines, find, which));
  // A last line may salute the survivors. Any who were put on the pile would be at its top.
  const isListed = (pile: readonly number[]): boolean =>
    lists.some(
      (list) =>
        list.every((who, at) => (at < pile.length ? who === pile[at] : !pile.includes(who))) &&
        list.length >= pile.length,
    );
  const right = rightPilesOf(reading).find(isListed);
  return { lines, listed: right ?? lists[0] ?? [], isRight: right !== undefined };
}

export function rightPilesOf({ explanations }: Reading): number[][] {
  return explanations.map((rounds) => rounds.map(({ loser }) => loser).reverse());
}

/** The lines of the pile: those that were asked for, or else a list after the last fight. */
function linesOfPile(reading: Reading, find: Finder): string[] | undefined {
  const { game, sightings } = reading;
  const lastFight = sightings.findLast((it) => it.kind === 'meeting' && it.isSure)?.start ?? 0;
  const lines = (game.pile ?? game.fights.slice(lastFight)).split('\n');
  const isHeading = (line: string): boolean =>
    PILE.test(plain(line)) && new Set(find(line).map(({ who }) => who)).size !== 1;
  const hasName = (line: string): boolean => find(line).length > 0;
  const lastName = lines.findLastIndex(hasName);
  const heading = lines.findLastIndex(
    (line, at) =>
      at <= lastName &&
      (isHeading(line) || /^\W*(the )?(loser|defeated)s?( pile| list)?\s*:/i.test(line)),
  );
  if (game.pile === undefined && heading === -1) return unheadedPile(reading, find);

  const hasSurvivorsFirst = lines.slice(0, heading).some((line) => SURVIVORS.test(plain(line)));
  const list = lines.slice(game.pile === undefined || hasSurvivorsFirst ? Math.max(0, heading) : 0);
  const isRanked = RANKING.test(plain(list.find(hasName) ?? ''));
  const isPastPile = (line: string): boolean =>
    (SURVIVORS.test(plain(line)) && !hasName(line)) || (!isRanked && RANKING.test(plain(line)));
  const end = list.findIndex((line, at) => isPastPile(line) && list.slice(0, at).some(hasName));
  const kept = list.slice(0, end === -1 ? undefined : end);
  return kept.some(hasName) ? kept.slice(0, kept.findLastIndex(hasName) + 1) : kept.slice(0, 6);
}

/** The lines that follow the last that is known to be about a fight. */
export function linesAfterFights({ game, sightings }: Reading): string[] {
  const last = sightings.findLast((it) => it.kind === 'claim' || it.isSure);
  return game.fights.slice(last?.end).split('\n').slice(1);
}

/** Under a heading in words of its own, a last list of just the losers is the pile. */
function unheadedPile(reading: Reading, find: Finder): string[] | undefined {
  const lines = linesAfterFights(reading).slice(-MOST_LINES);
  const sorted = (pile: readonly number[]): string => pile.toSorted().join();
  const piles = rightPilesOf(reading).map(sorted);
  const from = lines.findLastIndex((_, at) =>
    piles.includes(sorted(fightersIn(lines.slice(at), find, 'all'))),
  );
  return from === -1
    ? undefined
    : lines.slice(from, lines.findLastIndex((line) => find(line).length > 0) + 1);
}

/** `which` says who is the loser on a line such as "Ann, beaten by Bob". A name twice running is one entry. */
function fightersIn(
  lines: readonly string[],
  find: Finder,
  which: 'first' | 'last' | 'all',
): number[] {
  const listed = lines.flatMap((line) => {
    const mentions = find(line)
      .map(({ who }) => who)
      .filter((who, at, all) => who !== all[at - 1]);
    const hasWinner = which !== 'all' && mentions.length === 2 && LOST_TO.test(plain(line));
    return hasWinner ? mentions.slice(...(which === 'first' ? [0, 1] : [1])) : mentions;
  });
  return listed.filter((who, at) => who !== listed[at - 1]);
}
