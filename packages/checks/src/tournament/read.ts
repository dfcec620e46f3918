// Reads transcripts as games, and holds each against the rules.
import { doubtsAmong, type Trial } from '../check.js';
import { quietExitCodeOf, type Transcript } from '../transcript.js';
import { countOf, enteredIn, gamesIn, isOver, NEW_GAME, type Game } from './game.js';
import type { TournamentTranscript } from './play.js';
import { Reading } from './reading.js';
import type { TypeNames } from './types.js';

/** One game of one run. */
export interface GameTrial extends Trial {
  readonly transcript: TournamentTranscript;
  readonly game: Game;
  readonly reading: Reading;
  /** The game before it in its run. */
  readonly previous?: Reading;
  /** Its place in its run, from 0, and whether the run ended in it. */
  readonly index: number;
  readonly isLast: boolean;
  /** Whether the program then came to its end by itself. */
  readonly hasExited: boolean;
}

/** Every game, the smallest first. */
export function readGames(
  transcripts: readonly TournamentTranscript[],
  types: TypeNames,
): GameTrial[] {
  // A run for one check alone is read by that check.
  const apart = transcripts.flatMap((transcript): GameTrial | [] => {
    const { only } = transcript;
    const unread = {
      game: NEW_GAME,
      reading: new Reading(NEW_GAME, types),
      index: 0,
      isLast: true,
      hasExited: false,
    };
    return only ? { ...unread, transcript, only, doubts: [] } : [];
  });
  const runs = transcripts.filter(({ only }) => !only).map(runOf);
  const readings = readingsOf(
    runs.flatMap(({ games }) => games),
    types,
  );
  const legal = [...readings.values()].filter(({ isExplained }) => isExplained);
  // A guess was right if it has ever led to a legal tournament.
  const proven = new Set(legal.flatMap(({ game }) => game.guesses));

  // If no game was legal, we may have missed the way to everything.
  const isAstray = legal.length === 0;

  const trials = runs.flatMap(({ transcript, games, hasExited }) =>
    games.map((game, index): GameTrial => {
      const isLast = index === games.length - 1;
      const showsHowFar = isLast && transcript.planned > 0;
      return {
        transcript,
        game,
        index,
        isLast,
        reading: readings.get(game) as Reading,
        previous: readings.get(games[index - 1] as Game),
        hasExited: isLast && hasExited,
        end: showsHowFar ? (hasExited ? 'finished' : 'cut short') : undefined,
        doubts: doubtsAmong({
          answers: games.some(({ guesses }) => guesses.some((guess) => !proven.has(guess))),
          'set-up': isAstray,
          offers:
            isAstray ||
            game.hasLateGuess ||
            game.since.some((it) => it.isGuess && it.effect === 'exit'),
        }),
      };
    }),
  );
  return [...trials.sort((one, other) => one.reading.count - other.reading.count), ...apart];
}

/** A program that ends by itself once its fighters are entered has ended their game too. */
export function runOf<Some extends Transcript>(
  transcript: Some,
): { transcript: Some; games: Game[]; hasExited: boolean } {
  const games = gamesIn(transcript.exchanges);
  const last = games.at(-1) as Game;
  const hasReturned =
    quietExitCodeOf(transcript) !== undefined && (isOver(last) || countOf('exit', last) > 0);
  const hasExited = transcript.ending.kind === 'exited' || hasReturned;
  const isEnded = hasExited && last.phase === 'fights';
  return {
    transcript,
    games: isEnded ? games.with(-1, { ...last, phase: 'over' }) : games,
    hasExited,
  };
}

/** Whether the fights have been reached, and none can be followed by its fighters' names. */
export function showsNoNames(games: readonly Game[], types: TypeNames): boolean {
  const fought = games.filter(
    (game) => enteredIn(game) > 2 && (isOver(game) || game.phase === 'fights'),
  );
  const isNamed = (game: Game): boolean => {
    const { sureMeetings, isExplained } = new Reading(game, types);
    return sureMeetings.length > 0 || isExplained;
  };
  return fought.length > 0 && !fought.some(isNamed);
}

/** Fighters may have been taken team by team or in turns, so the likelier is kept. */
function readingsOf(games: readonly Game[], types: TypeNames): Map<Game, Reading> {
  const isByType = showsNoNames(games, types);
  const readAll = (isInTurns: boolean): Reading[] =>
    games.map((game) => new Reading(game, types, { isInTurns, isByType }));
  const roundsSeen = (all: readonly Reading[]): number =>
    all.reduce((sum, { closest }) => sum + (closest[0]?.seen ?? 0), 0);
  const byTeam = readAll(false);
  const isSettled = byTeam.every(({ isExplained, game }) => isExplained || !isOver(game));
  const inTurns = isSettled ? byTeam : readAll(true);
  const likelier = roundsSeen(inTurns) > roundsSeen(byTeam) ? inTurns : byTeam;
  return new Map(likelier.map((reading) => [reading.game, reading]));
}
