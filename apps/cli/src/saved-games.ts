import { findGame, MAX_SAVE_BYTES, readSave, RecordedGame } from '@parlor/transducer';
import { statSync, type BigIntStats } from 'node:fs';
import type { Listing } from './console/commands/listing.js';
import type { Console } from './console/console.js';
import { cannotRead } from './console/failure.js';
import { loadFile } from './console/load-file.js';
import type { Output } from './console/output.js';
import { asEchoed } from './console/piped-input.js';
import { eventFilter, type Playable, type PlayFlags } from './console/saving/play-recorded.js';
import { resume } from './console/saving/resume.js';
import { SaveFile } from './console/saving/save-file.js';
import { seedLine } from './console/seed.js';

const LF = 0x0a;

interface OpenSave {
  readonly playable: Playable<unknown, unknown, unknown>;
  readonly game: RecordedGame<unknown, unknown, unknown>;
  readonly file: SaveFile;
}

/** `parlor resume`. */
export async function resumeFile(
  games: readonly Listing[],
  path: string,
  flags: PlayFlags,
  console: Console,
): Promise<void> {
  const { playable, game, file } = await openSave(games, path, console.input.isInteractive);
  await resume(playable, game, file, flags, console);
}

/** `parlor replay`: the answers that stand, and all that came of them, in plain text. */
export async function replayFile(
  games: readonly Listing[],
  path: string,
  output: Output,
): Promise<void> {
  const { playable, game } = await openSave(games, path, false);
  const isTold = eventFilter(game);
  const showsAnswers = output.isTerminal || playable.echo !== 'replies-only';
  await output.print(seedLine(game.seed, playable.echo));
  for (const { question, answer = '', events } of game.history()) {
    if (question && showsAnswers) await output.print(`${question.text} ${asEchoed(answer)}`);
    for (const event of events) if (isTold(event)) await output.print(playable.describe(event));
  }
}

/** Restores a save of whichever game it names. It writes nothing. */
async function openSave(
  games: readonly Listing[],
  path: string,
  isInteractive: boolean,
): Promise<OpenSave> {
  const playables = await Promise.all(games.map((game) => game.playables(isInteractive)));
  // Taken before reading, so that a write which comes in between is noticed.
  const stats = statsOf(path);
  return loadFile(path, MAX_SAVE_BYTES, (bytes, remark) => {
    const save = readSave(bytes, remark);
    // Its types need not be known, as its options, events and views only go back to itself.
    const playable = findGame(playables.flat(), save) as OpenSave['playable'];
    const { intactBytes } = save;
    const state = { stats, intactBytes, endsInLineBreak: bytes[intactBytes - 1] === LF };
    return {
      playable,
      game: RecordedGame.restore(playable, save),
      file: new SaveFile(path, state),
    };
  });
}

function statsOf(path: string): BigIntStats {
  try {
    return statSync(path, { bigint: true });
  } catch (error) {
    throw cannotRead(path, error);
  }
}
