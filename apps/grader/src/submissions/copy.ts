import { createHash, type Hash } from 'node:crypto';
import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { reasonFor } from '../support/errors.js';
import { isWithin } from '../support/paths.js';
import { isUnused, refused, type FileItem, type Item, type UnusedItem } from './item.js';

export const MOST_FILES: number = 5000;
export const MOST_MEBIBYTES: number = 200;

/** Why a submission is not unpacked at all. */
export class TooLarge extends Error {}

/** An item, and where it goes. `origin` is the way to it from the top of the download. */
export interface Placed {
  readonly item: Item;
  readonly place: string;
  readonly origin: string;
}

/** A Mac writes an accent apart from its letter in a file's name, but not in the code that uses that name. */
export function pathInCopy(place: string): string {
  return posix.normalize(place).normalize();
}

/** A scratch copy of one submission. It holds only files and folders, and only so much. */
export class Copy {
  /** Each under its path in the download. */
  readonly unused: UnusedItem[] = [];
  /** The files whose own names may not be those that the student gave them. */
  readonly guessedNames: string[] = [];
  readonly #files = new Map<string, { readonly origin: string; readonly bytes: number }>();
  readonly #hash: Hash = createHash('sha256');

  constructor(readonly folder: string) {}

  get files(): string[] {
    return [...this.#files.keys()].sort();
  }

  /** Differs if anything that was added does. */
  get digest(): string {
    return this.#hash.copy().digest('hex');
  }

  originOf(file: string): string {
    return this.#files.get(file)?.origin ?? file;
  }

  /** Adds all, or none if they would pass a limit. `replaced` is the archive that they come from. */
  async add(all: readonly Placed[], replaced?: string): Promise<void> {
    if (replaced !== undefined) this.#files.delete(replaced);
    this.#checkRoomFor(all.map(({ item }) => item));
    for (const { item, place, origin } of all) {
      const path = pathInCopy(place);
      this.#hash.update(JSON.stringify([item.kind, origin]));
      try {
        if (isUnused(item)) this.unused.push({ ...item, path: origin });
        else if (!isWithin(this.folder, join(this.folder, path)))
          throw new Error('its name reaches outside its folder');
        else if (item.kind === 'folder') mkdirSync(join(this.folder, path), { recursive: true });
        else {
          await this.#write(item, join(this.folder, path));
          this.#files.set(path, { origin, bytes: item.bytes });
          const name = posix.basename(path);
          if (item.isNameGuessed && /[^ -~]/.test(name)) this.guessedNames.push(name);
        }
      } catch (error) {
        this.unused.push(refused(origin, `It cannot be unpacked: ${reasonFor(error)}.`));
      }
    }
    if (replaced !== undefined) rmSync(join(this.folder, replaced));
  }

  drop(file: string, kind: UnusedItem['kind'], reason: string): void {
    this.unused.push({ kind, path: this.originOf(file), reason });
    this.#files.delete(file);
    rmSync(join(this.folder, file));
  }

  rename(file: string, name: string): void {
    renameSync(join(this.folder, file), join(this.folder, name));
    this.#files.set(name, { bytes: 0, origin: file, ...this.#files.get(file) });
    this.#files.delete(file);
  }

  #checkRoomFor(items: readonly Item[]): void {
    const files = [...this.#files.values(), ...items.filter((item) => item.kind === 'file')];
    const folders = items.filter(({ kind }) => kind === 'folder');
    if (Math.max(files.length, folders.length) > MOST_FILES)
      throw new TooLarge(`It has over ${MOST_FILES.toLocaleString('en')} files.`);
    if (files.reduce((sum, { bytes }) => sum + bytes, 0) > MOST_MEBIBYTES * 2 ** 20)
      throw new TooLarge(`It unpacks to over ${MOST_MEBIBYTES} MiB.`);
  }

  async #write(item: FileItem, path: string): Promise<void> {
    const hash = this.#hash;
    async function* hashed(): AsyncGenerator<Uint8Array, void, void> {
      for await (const chunk of item.read()) {
        hash.update(chunk);
        yield chunk;
      }
    }
    mkdirSync(dirname(path), { recursive: true });
    const file = await open(path, 'wx');
    try {
      await pipeline(hashed, file.createWriteStream());
    } catch (error) {
      // A compiler would find what there is of it, and blame the student.
      rmSync(path, { maxRetries: 10 });
      throw error;
    }
  }
}
