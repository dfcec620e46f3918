import { lstatSync, readdirSync, statfsSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { deletedFilesOf } from './proc.js';

const MOST_GIBIBYTES = 1;
const MOST_BYTES = MOST_GIBIBYTES * 2 ** 30;
const MOST_FILES = 100_000;
/** Counting takes time, so it is done this often, and whenever the disk has lost this much. */
const RECOUNT = { milliseconds: 1000, bytes: 2 ** 25 } as const;

/** Caps all that one student's builds and programs keep in a folder. Once it is passed, it stays so. */
export class DiskQuota {
  readonly #folder: string;
  #excess: string | undefined;
  #counted: { readonly at: number; readonly freeBytes: number };

  constructor(folder: string) {
    this.#folder = folder;
    this.#counted = { at: performance.now(), freeBytes: freeBytesOn(folder) };
  }

  /** Why the student must be stopped, if they must. `pids` are their processes. */
  check(pids: readonly string[]): string | undefined {
    const freeBytes = freeBytesOn(this.#folder);
    const isFilling = this.#counted.freeBytes - freeBytes > RECOUNT.bytes;
    const isDue = isFilling || performance.now() - this.#counted.at > RECOUNT.milliseconds;
    if (this.#excess || !isDue) return this.#excess;
    try {
      this.#excess = excessIn(everythingOf(this.#folder, pids));
    } catch {
      if (isFilling)
        this.#excess =
          'It made a folder that is locked or too deep, so its files cannot be counted.';
    }
    this.#counted = { at: performance.now(), freeBytes };
    return this.#excess;
  }
}

function freeBytesOn(folder: string): number {
  const { bfree, bsize } = statfsSync(folder);
  return bfree * bsize;
}

function excessIn(files: Iterable<Stats>): string | undefined {
  const seen = new Set<number>();
  let [bytes, count] = [0, 0];
  for (const { ino, blocks } of files) {
    if (!seen.has(ino)) bytes += 512 * blocks;
    seen.add(ino);
    if (bytes > MOST_BYTES) return `It wrote over ${MOST_GIBIBYTES} GiB to the disk.`;
    if (++count > MOST_FILES) return `It made over ${MOST_FILES.toLocaleString('en')} files.`;
  }
  return undefined;
}

function* everythingOf(root: string, pids: readonly string[]): Generator<Stats, void, void> {
  for (const pid of pids) yield* deletedFilesOf(pid);
  const folders = [root];
  for (const folder of folders) {
    for (const path of pathsIn(folder)) {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory()) folders.push(path);
      if (stats) yield stats;
    }
  }
}

/** A build removes its temporary folders as it goes. */
function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch (error) {
    if (/^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? '')) return [];
    throw error;
  }
}
