import { FileError, quote } from '@parlor/delimited';
import { jumanjiDemo } from '@parlor/jumanji';
import { RecordedGame, type Save } from '@parlor/transducer';
import type { Console } from './console/console.js';
import { loadSave } from './console/saving/load-save.js';
import type { Output } from './console/output.js';
import type { Playable, PlayFlags } from './console/saving/play-recorded.js';
import { replay } from './console/saving/replay.js';
import { resume } from './console/saving/resume.js';
import type { SaveFile } from './console/saving/save-file.js';
import { playableCircle } from './play-circle.js';
import { PLAYABLE_JUMANJI } from './variants/jumanji/play-game.js';
import { PLAYABLE_TOURNAMENT } from './variants/tournament/play-tournament.js';

/** A saved game of any kind, ready to go on or to be printed. */
interface Restored {
  resume(file: SaveFile, flags: PlayFlags, console: Console): Promise<void>;
  replay(output: Output): Promise<void>;
}

/** `parlor resume`. */
export async function resumeFile(path: string, flags: PlayFlags, console: Console): Promise<void> {
  const { game, file } = await loadSave(path, await anyGame(console.input.isInteractive));
  await game.resume(file, flags, console);
}

/** `parlor replay`. */
export async function replayFile(path: string, output: Output): Promise<void> {
  const { game } = await loadSave(path, await anyGame(false));
  await game.replay(output);
}

/** Restores a save of whichever game it names. */
async function anyGame(isInteractive: boolean): Promise<(save: Save) => Restored> {
  const restorers = new Map([
    restorer(await playableCircle('array', isInteractive)),
    restorer(PLAYABLE_JUMANJI),
    restorer(jumanjiDemo),
    restorer(PLAYABLE_TOURNAMENT),
  ]);
  return (save) => {
    const restore = restorers.get(save.game);
    if (!restore) throw FileError.of(`This Parlor has no game called ${quote(save.game)}.`, 1);
    return restore(save);
  };
}

/** Hides a game's types behind `Restored`, so that all the games fit in one map. */
function restorer<Options, Event, View>(
  playable: Playable<Options, Event, View>,
): [id: string, (save: Save) => Restored] {
  return [
    playable.id,
    (save): Restored => {
      const game = RecordedGame.restore(playable, save);
      return {
        resume: (file, flags, console) => resume(playable, game, file, flags, console),
        replay: (output) => replay(playable, game, output),
      };
    },
  ];
}
