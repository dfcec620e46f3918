import type { Outcome } from '../conversation/conversation.js';
import type { Played } from './play-runs.js';
import type { Program } from './program.js';
import { Reading } from './reading.js';

/** One run of a program, with each of its games read. */
export interface Run {
  /** There is always one, though it may not have begun. */
  readonly readings: readonly Reading[];
  readonly last: Reading;
  readonly outcome: Outcome;
  /** The number of games that it was to play. */
  readonly planned: number;
  /** Whether every guess in it is known to have been right. */
  readonly isUnderstood: boolean;
  /** Whether any game of the whole check was legal. If none was, we may have missed the way to everything. */
  readonly isFollowed: boolean;
}

/** Reads every game. Fighters may have been taken team by team or in turns, so the likelier is kept. */
export function readRuns(played: readonly Played[], { types }: Program): Run[] {
  const readAll = (isInTurns: boolean): Reading[][] =>
    played.map(({ games }) => games.map((game) => new Reading(game, types, isInTurns)));
  const roundsSeen = (all: Reading[][]): number =>
    all.flat().reduce((sum, { closest }) => sum + (closest[0]?.seen ?? 0), 0);
  const byTeam = readAll(false);
  const isSettled = byTeam.flat().every(({ isExplained, game }) => isExplained || !game.isOver);
  const inTurns = isSettled ? byTeam : readAll(true);
  const all = roundsSeen(inTurns) > roundsSeen(byTeam) ? inTurns : byTeam;

  // A guess was right if it has ever led to a legal tournament.
  const proven = new Set(
    all.flat().flatMap(({ isExplained, game }) => (isExplained ? [...game.guesses] : [])),
  );
  const isFollowed = all.flat().some(({ isExplained }) => isExplained);
  return played.map(({ games, outcome, planned }, at) => {
    const readings = all[at] ?? [];
    const isUnderstood = games.every(({ guesses }) =>
      [...guesses].every((guess) => proven.has(guess)),
    );
    return {
      isFollowed,
      readings,
      last: readings.at(-1) as Reading,
      outcome,
      planned,
      isUnderstood,
    };
  });
}
