import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import * as v from 'valibot';
import { quotePath } from '@parlor/input';
import { GradingError, cannot } from '../support/errors.js';
import { withLock, type LockListener } from './lock.js';
import { writeWhole } from './write-whole.js';

const OWN_FOLDER = '.parlor';
const DRAFTS = `${OWN_FOLDER}/drafts`;
/** The digests of what Parlor has written to each file. There are several while it is being replaced. */
const WRITTEN = v.record(v.string(), v.union([v.string(), v.array(v.string())]));

/** A file that was changed by hand, and where it has been put. */
export interface SetAside {
  readonly name: string;
  readonly to: string;
}

/** Lends out the folder of `--out`, to one run at a time. */
export async function withOutFolder<Result>(
  path: string,
  listener: LockListener,
  use: (out: OutFolder) => Promise<Result>,
): Promise<Result> {
  await attempt(path, () => mkdir(join(path, OWN_FOLDER), { recursive: true }));
  return withLock(path, join(path, OWN_FOLDER, 'lock'), listener, async () => {
    await attempt(path, () => rm(join(path, DRAFTS), { recursive: true, force: true }));
    await attempt(path, () => mkdir(join(path, DRAFTS)));
    return use(new OutFolder(path));
  });
}

/** No kill leaves half a file in it, and what a person has changed in it is never lost. */
export class OutFolder {
  constructor(readonly path: string) {}

  /** What `keep` stored, if it is there. Throws a `GradingError` if it is damaged. */
  recall<Schema extends v.GenericSchema>(
    name: string,
    schema: Schema,
  ): v.InferOutput<Schema> | undefined {
    const text = this.read(ownFile(name));
    try {
      return text === undefined ? undefined : v.parse(schema, JSON.parse(text));
    } catch {
      throw new GradingError(
        `${quotePath(join(this.path, ownFile(name)))} is damaged, or is from a newer Parlor. Put back a copy of it${name.includes('/') ? ', or delete it and grade that work again' : ''}.`,
      );
    }
  }

  /** The names that were kept as `folder`/NAME. */
  namesIn(folder: string): string[] {
    const path = join(this.path, OWN_FOLDER, folder);
    const files = existsSync(path) ? readdirSync(path) : [];
    return files.flatMap((file) => /^([^.].*)\.json$/.exec(file)?.[1] ?? []);
  }

  keep(name: string, value: unknown): Promise<void> {
    return this.#write(ownFile(name), JSON.stringify(value));
  }

  forget(name: string): Promise<void> {
    return this.#remove(ownFile(name));
  }

  read(name: string): string | undefined {
    return this.#bytesOf(name)?.toString();
  }

  /** Writes the files for people, and removes any of an earlier run that `isStale`. */
  async publish(
    files: ReadonlyMap<string, string>,
    isStale: (name: string) => boolean,
  ): Promise<SetAside[]> {
    const before = new Map(Object.entries(this.recall('written', WRITTEN) ?? {}));
    const after = new Map(Array.from(files, ([name, text]) => [name, digestOf(text)]));
    const ours = (name: string): string[] => [before.get(name) ?? [], after.get(name) ?? []].flat();
    const names = new Set([...files.keys(), ...[...before.keys()].filter(isStale)]);
    // Noted first, or after a kill our own files would pass for a person's edits.
    await this.keep('written', Object.fromEntries([...names].map((name) => [name, ours(name)])));

    const setAside: SetAside[] = [];
    for (const name of names) {
      const [bytes, text] = [this.#bytesOf(name), files.get(name)];
      if (bytes && !ours(name).includes(digestOf(bytes)))
        setAside.push(await this.#setAside(name, bytes));
      if (text === undefined) await this.#remove(name);
      else if (bytes?.toString() !== text) await this.#write(name, text);
    }
    await this.keep('written', Object.fromEntries(after));
    return setAside;
  }

  async #setAside(name: string, bytes: Buffer): Promise<SetAside> {
    const { name: stem, ext } = parse(name);
    const copy = `edited/${stem}.${digestOf(bytes).slice(0, 6)}${ext}`;
    await this.#write(copy, bytes);
    return { name, to: join(this.path, copy) };
  }

  #bytesOf(name: string): Buffer | undefined {
    const path = join(this.path, name);
    try {
      return existsSync(path) ? readFileSync(path) : undefined;
    } catch (error) {
      throw cannot('read', path, error);
    }
  }

  #write(name: string, content: string | Buffer): Promise<void> {
    return writeWhole(join(this.path, name), content, join(this.path, DRAFTS, randomUUID()));
  }

  #remove(name: string): Promise<void> {
    const path = join(this.path, name);
    return attempt(path, () => rm(path, { force: true }));
  }
}

function ownFile(name: string): string {
  return `${OWN_FOLDER}/${name}.json`;
}

function digestOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

async function attempt(path: string, action: () => Promise<unknown>): Promise<void> {
  await action().catch((error: unknown) => Promise.reject(cannot('write', path, error)));
}
