import { MAX_SAVE_BYTES, readSave, type Save } from '@parlor/transducer';
import { statSync, type BigIntStats } from 'node:fs';
import { cannotRead } from '../failure.js';
import { loadFile } from '../load-file.js';
import { SaveFile } from './save-file.js';

const LF = 0x0a;

/** Reads a save and hands it to `restore`, reporting the faults of either. It writes nothing. */
export async function loadSave<Game>(
  path: string,
  restore: (save: Save) => Game,
): Promise<{ game: Game; file: SaveFile }> {
  // Taken before reading, so that a write which comes in between is noticed.
  const stats = statsOf(path);
  return loadFile(path, MAX_SAVE_BYTES, (bytes, remark) => {
    const save = readSave(bytes, remark);
    const { intactBytes } = save;
    return {
      game: restore(save),
      file: new SaveFile(path, {
        stats,
        intactBytes,
        endsInLineBreak: bytes[intactBytes - 1] === LF,
      }),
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
