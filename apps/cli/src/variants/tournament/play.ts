import {
  MAX_LINEUP_FILE_BYTES,
  readLineupFile,
  tournamentGame,
  type TournamentEvent,
  type TournamentOptions,
  type TournamentView,
} from '@parlor/tournament';
import type { Console } from '../../console/console.js';
import { loadFile } from '../../console/load-file.js';
import {
  eventFilter,
  playNew,
  startGame,
  type Playable,
  type PlayFlags,
} from '../../console/saving/play-recorded.js';
import { drawEvent } from './draw-event.js';
import { tournamentJson } from './tournament-json.js';

export interface TournamentFlags extends PlayFlags {
  readonly lineup?: string;
  readonly verbose?: boolean;
  readonly json?: boolean;
}

export const PLAYABLE_TOURNAMENT: Playable<TournamentOptions, TournamentEvent, TournamentView> = {
  ...tournamentGame,
  draw: drawEvent,
};

/** Plays the menu game, or one tournament from a lineup file. */
export async function playTournament(flags: TournamentFlags, console: Console): Promise<void> {
  const lineup =
    flags.lineup === undefined
      ? undefined
      : await loadFile(flags.lineup, MAX_LINEUP_FILE_BYTES, readLineupFile);
  const options = { verbose: flags.verbose, lineup };
  if (!flags.json) return playNew(PLAYABLE_TOURNAMENT, options, flags, console);

  const { game } = startGame(PLAYABLE_TOURNAMENT, options, flags);
  const pieces = tournamentJson(game.seed, game.start(), eventFilter(game));
  for (const piece of pieces) await console.output.write(piece);
}
