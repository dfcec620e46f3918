import { createHash, randomUUID } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import * as v from 'valibot';
import { quotePath } from '@parlor/input';
import { GradingError, cannot } from '../support/errors.js';
import { filesBelow } from '../support/paths.js';
import { withLock, type LockListener } from './lock.js';
import { writeWhole } from './write-whole.js';

/** Where each student's files are unpacked. */
export const WORK: string = 'work';

const OWN_FOLDER = '.parlor';
/** How each lock's names start. A run may take minutes, so a person's decisions have their own. */
const LOCKS = { run: '', decisions: 'by-hand-' } as const;
/** The digests of what Parlor has written to each file. There are several while it is being replaced. */
const WRITTEN = v.record(v.string(), v.union([v.string(), v.array(v.string())]));

/** What a placed file or folder was made from, and the digests that it may have while it is Parlor's. */
const PLACED = v.object({ version: v.optional(v.string()), digests: v.array(v.string()) });

/** Lends out the folder of `--out`, to one run at a time. */
export async function withOutFolder<Result>(
  path: string,
  listener: LockListener,
  use: (out: OutFolder) => Promise<Result>,
): Promise<Result> {
  await attempt(path, () => mkdir(join(path, OWN_FOLDER), { recursive: true }));
  return new OutFolder(path, listener).locked('run', use);
}

/** No kill leaves half a file in it, and what a person has changed in it is never lost. */
export class OutFolder {
  /** Each says where something that was changed by hand has been put. */
  readonly notices: string[] = [];
  readonly #listener: LockListener;
  readonly #drafts: string;

  /** To write, take it from `locked`. */
  constructor(
    readonly path: string,
    listener: LockListener,
    drafts: string = 'drafts',
  ) {
    this.#listener = listener;
    this.#drafts = join(path, OWN_FOLDER, drafts);
  }

  /** Keeps out whoever takes the same lock, and clears away what a killed holder left. */
  locked<Result>(
    lock: keyof typeof LOCKS,
    use: (out: OutFolder) => Promise<Result>,
  ): Promise<Result> {
    const prefix = LOCKS[lock];
    const [path, held] = [this.path, new OutFolder(this.path, this.#listener, `${prefix}drafts`)];
    return withLock(path, join(path, OWN_FOLDER, `${prefix}lock`), this.#listener, async () => {
      await attempt(path, () => rm(held.#drafts, { recursive: true, force: true }));
      await attempt(path, () => mkdir(held.#drafts));
      return use(held);
    });
  }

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
    return this.write(ownFile(name), JSON.stringify(value));
  }

  forget(name: string): Promise<void> {
    return this.#remove(ownFile(name));
  }

  read(name: string): string | undefined {
    return this.bytesOf(name)?.toString();
  }

  bytesOf(name: string): Buffer | undefined {
    const path = join(this.path, name);
    try {
      return existsSync(path) ? readFileSync(path) : undefined;
    } catch (error) {
      throw cannot('read', path, error);
    }
  }

  write(name: string, content: string | Uint8Array): Promise<void> {
    return writeWhole(join(this.path, name), content, join(this.#drafts, randomUUID()));
  }

  /** Writes the files for people, and removes any of an earlier run that `isStale`. */
  async publish(
    files: ReadonlyMap<string, string | Uint8Array>,
    isStale: (name: string) => boolean,
  ): Promise<void> {
    const before = new Map(Object.entries(this.recall('written', WRITTEN) ?? {}));
    const after = new Map(Array.from(files, ([name, content]) => [name, digestOf(content)]));
    const ours = (name: string): string[] => [before.get(name) ?? [], after.get(name) ?? []].flat();
    const names = new Set([...files.keys(), ...[...before.keys()].filter(isStale)]);
    // Noted first, or after a kill our own files would pass for a person's edits.
    await this.keep('written', Object.fromEntries([...names].map((name) => [name, ours(name)])));

    for (const name of names) {
      const [held, content] = [await this.#setAsideUnless(name, ours(name)), files.get(name)];
      if (content === undefined) await this.#remove(name);
      else if (held !== after.get(name)) await this.write(name, content);
    }
    await this.keep('written', Object.fromEntries(after));
  }

  /** Has `make` write one student's file or folder, unless what is there was made from this `version`. */
  async place(
    name: string,
    version: string,
    make: (draft: string) => Promise<unknown>,
  ): Promise<void> {
    const [path, draft] = [join(this.path, name), join(this.#drafts, randomUUID())];
    const placed = this.recall(`placed/${name}`, PLACED);
    if (placed?.version === version && existsSync(path)) return;
    await attempt(path, () => make(draft));
    const made = [digestAt(draft) ?? []].flat();
    const digests = [...(placed?.digests ?? []), ...made];
    await this.keep(`placed/${name}`, { digests });
    if (await this.#setAsideUnless(name, digests)) await this.#move(path, `${draft}-old`);
    if (made.length > 0) await this.#move(draft, path);
    await this.keep(`placed/${name}`, { version, digests: made });
    await attempt(path, () => rm(`${draft}-old`, { recursive: true, force: true }));
  }

  /** Gives the digest of what is there, if that is one of `ours`. */
  async #setAsideUnless(name: string, ours: readonly string[]): Promise<string | undefined> {
    const path = join(this.path, name);
    const digest = digestAt(path);
    if (digest === undefined || ours.includes(digest)) return digest;
    const { name: stem, ext } = parse(name);
    const copy = join(this.path, `edited/${stem}.${digest.slice(0, 6)}${ext}`);
    await attempt(copy, () => rm(copy, { recursive: true, force: true }));
    await this.#move(path, copy);
    this.notices.push(
      `${quotePath(path)} was not as Parlor had left it, so it is kept as ${quotePath(copy)}.`,
    );
    return undefined;
  }

  #move(from: string, to: string): Promise<void> {
    return attempt(to, () => mkdir(dirname(to), { recursive: true }).then(() => rename(from, to)));
  }

  #remove(name: string): Promise<void> {
    const path = join(this.path, name);
    return attempt(path, () => rm(path, { force: true }));
  }
}

export function ownFile(name: string): string {
  return `${OWN_FOLDER}/${name}.json`;
}

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Of a file, or of all the files in a folder. */
function digestAt(path: string): string | undefined {
  try {
    if (!existsSync(path)) return undefined;
    if (!lstatSync(path).isDirectory()) return digestOf(readFileSync(path));
    return digestOf(JSON.stringify(filesBelow(path).map((it) => [it, digestAt(join(path, it))])));
  } catch (error) {
    throw cannot('read', path, error);
  }
}

async function attempt(path: string, action: () => Promise<unknown>): Promise<void> {
  await action().catch((error: unknown) => Promise.reject(cannot('write', path, error)));
}
