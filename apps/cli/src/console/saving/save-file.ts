import { MAX_SAVE_BYTES } from '@parlor/transducer';
import {
  appendFileSync,
  closeSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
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
    const intactBytes = checkedSize(0, text);
    if (old && mayReplace) replace(path, text, old.mode);
    else create(path, text);
    return new SaveFile(path, { stats: statsOf(path), intactBytes, endsInLineBreak: true });
  }

  /** Adds a line, if the file is as we left it. Going by its path shows a move or a deletion. */
  append(line: string): void {
    const { stats, intactBytes, endsInLineBreak } = this.#left;
    const text = endsInLineBreak ? line : `\n${line}`;
    const size = checkedSize(intactBytes, text);
    checkRegular(stats);

    const before = statsOf(this.path);
    if (before.ino !== stats.ino || before.size !== stats.size || before.mtimeNs !== stats.mtimeNs)
      throw changedByAnother();
    // By its path, because Windows cannot shorten a file that was opened for appending.
    if (stats.size > intactBytes) truncateSync(this.path, intactBytes);
    appendFileSync(this.path, text);

    const after = statsOf(this.path);
    if (after.size !== BigInt(size)) throw changedByAnother();
    this.#left = { stats: after, intactBytes: size, endsInLineBreak: true };
  }
}

/** Taken while the file is closed, because Windows may set its time only on closing it. */
function statsOf(path: string): BigIntStats {
  return statSync(path, { bigint: true });
}

/** Fails if the file is there already, and leaves nothing behind if it cannot finish. */
function create(path: string, text: string, mode?: number): void {
  const fd = openSync(path, 'wx', mode);
  try {
    writeFileSync(fd, text);
    fsyncSync(fd);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(fd);
  }
}

function replace(path: string, text: string, mode: number): void {
  const target = realpathSync(path);
  const draft = `${target}.${process.pid}.tmp`;
  create(draft, text, mode);
  try {
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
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
