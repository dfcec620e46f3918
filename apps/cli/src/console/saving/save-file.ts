import { MAX_SAVE_BYTES } from '@parlor/transducer';
import {
  closeSync,
  constants,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type BigIntStats,
} from 'node:fs';

/** A save as it was when we last read or wrote it. */
export interface SaveState {
  readonly stats: BigIntStats;
  /** The length without a torn last line. */
  readonly intactBytes: number;
  /** Whether the last intact line has its line break. */
  readonly endsInLineBreak: boolean;
}

/** A save that is being appended to. It throws an `Error` that says why it cannot be written. */
export class SaveFile {
  #left: SaveState;

  constructor(
    readonly path: string,
    left: SaveState,
  ) {
    this.#left = left;
  }

  /** Writes a whole save. With `mayReplace`, an old file stays whole until the new one is. */
  static write(path: string, text: string, mayReplace: boolean): SaveFile {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old) checkRegular(old);
    if (!old || !mayReplace) return new SaveFile(path, create(path, text));

    const target = realpathSync(path);
    const draft = `${target}.${process.pid}.tmp`;
    const written = create(draft, text, old.mode);
    try {
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
    return new SaveFile(path, written);
  }

  /** Adds a line, if the file is as we left it. Opening it each time shows a move or a deletion. */
  append(line: string): void {
    const { stats, intactBytes, endsInLineBreak } = this.#left;
    const text = endsInLineBreak ? line : `\n${line}`;
    const size = checkedSize(intactBytes, text);
    checkRegular(stats);

    const fd = openSync(this.path, constants.O_WRONLY | constants.O_APPEND | constants.O_NONBLOCK);
    try {
      const before = fstatSync(fd, { bigint: true });
      if (
        before.ino !== stats.ino ||
        before.size !== stats.size ||
        before.mtimeNs !== stats.mtimeNs
      )
        throw changedByAnother();
      if (stats.size > intactBytes) ftruncateSync(fd, intactBytes);
      writeFileSync(fd, text);

      const after = fstatSync(fd, { bigint: true });
      if (after.size !== BigInt(size)) throw changedByAnother();
      this.#left = { stats: after, intactBytes: size, endsInLineBreak: true };
    } finally {
      closeSync(fd);
    }
  }
}

/** Fails if the file is there already, and leaves nothing behind if it cannot finish. */
function create(path: string, text: string, mode?: number): SaveState {
  const intactBytes = checkedSize(0, text);
  const fd = openSync(path, 'wx', mode);
  try {
    writeFileSync(fd, text);
    fsyncSync(fd);
    return { stats: fstatSync(fd, { bigint: true }), intactBytes, endsInLineBreak: true };
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(fd);
  }
}

function checkedSize(bytesSoFar: number, text: string): number {
  const size = bytesSoFar + Buffer.byteLength(text);
  if (size > MAX_SAVE_BYTES)
    throw new Error(`it would pass the size limit of ${MAX_SAVE_BYTES / 2 ** 20} MiB`);
  return size;
}

function checkRegular(stats: { isFile(): boolean }): void {
  if (!stats.isFile()) throw new Error('it is not an ordinary file');
}

function changedByAnother(): Error {
  return new Error('another program has changed it');
}
