import { lstatSync, readdirSync, statfsSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { deletedFilesOf } from './proc.js';

const MOST_GIBIBYTES = 1;
const MOST_BYTES = MOST_GIBIBYTES * 2 ** 30;
const MOST_FILES = 100_000;
/** Counting takes long, so it is done only when the disk has lost this share of either limit. */
const RECOUNT_SHARE = 1 / 32;

interface Usage {
  readonly bytes: number;
  readonly files: number;
}

/** Caps all that one student's builds and programs keep in a folder. Once it is passed, it stays so. */
export class DiskQuota {
  /** Why the student must be stopped, if they must. */
  excess: string | undefined;
  readonly #folder: string;
  /** The most that the disk has had free since the last count. */
  #free: Usage;

  constructor(folder: string) {
    this.#folder = folder;
    this.#free = freeOn(folder);
  }

  /** `pids` are their processes, which may be holding files that they have deleted. */
  check(pids: readonly string[]): string | undefined {
    const [was, free] = [this.#free, freeOn(this.#folder)];
    const isDue =
      was.bytes - free.bytes > RECOUNT_SHARE * MOST_BYTES ||
      was.files - free.files > RECOUNT_SHARE * MOST_FILES;
    this.#free = isDue
      ? free
      : { bytes: Math.max(was.bytes, free.bytes), files: Math.max(was.files, free.files) };
    if (isDue) this.excess ??= this.#count(pids);
    return this.excess;
  }

  #count(pids: readonly string[]): string | undefined {
    const seen = new Set<number>();
    let [used, count] = [0, 0];
    try {
      for (const { ino, blocks } of everythingOf(this.#folder, pids)) {
        if (!seen.has(ino)) used += 512 * blocks;
        seen.add(ino);
        if (used > MOST_BYTES) return `It wrote over ${MOST_GIBIBYTES} GiB to the disk.`;
        if (++count > MOST_FILES) return `It made over ${MOST_FILES.toLocaleString('en')} files.`;
      }
      return undefined;
    } catch {
      return 'It made a folder that is locked or too deep, so its files cannot be counted.';
    }
  }
}

function freeOn(folder: string): Usage {
  const { bfree, bsize, ffree } = statfsSync(folder);
  return { bytes: bfree * bsize, files: ffree };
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
