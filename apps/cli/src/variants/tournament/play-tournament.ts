import { MAX_LINEUP_FILE_BYTES, readLineupFile, tournamentGame } from '@parlor/tournament';
import type { Console } from '../../console/console.js';
import { loadFile } from '../../console/load-file.js';
import { play } from '../../console/play.js';
import { announceSeed, chooseSeed, diceFor } from '../../console/seed.js';
import { drawEvent } from './draw-event.js';
import { tournamentJson } from './tournament-json.js';

export interface TournamentFlags {
  readonly lineup?: string;
  readonly verbose?: boolean;
  readonly json?: boolean;
  readonly seed?: number;
}

/** Plays the menu game, or one tournament from a lineup file. */
export async function playTournament(flags: TournamentFlags, console: Console): Promise<void> {
  const lineup =
    flags.lineup === undefined
      ? undefined
      : await loadFile(flags.lineup, MAX_LINEUP_FILE_BYTES, readLineupFile);
  const seed = flags.json ? chooseSeed(flags.seed) : await announceSeed(flags.seed, console.output);
  const game = tournamentGame.create({ lineup, verbose: flags.verbose }, diceFor(seed));

  if (flags.json) {
    for (const piece of tournamentJson(seed, game.start())) await console.output.write(piece);
  } else {
    await play(game, { ...tournamentGame, draw: drawEvent }, console);
  }
}
