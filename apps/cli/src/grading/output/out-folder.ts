import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, parse } from 'node:path';
import * as v from 'valibot';
import { Failure, quotePath, reasonFor } from '../../console/failure.js';

const OWN_FOLDER = '.parlor';
const DIGESTS = v.record(v.string(), v.string());

/** The folder of `--out`. What a person has changed in it is never lost. */
export class OutFolder {
  /** The files that were changed by hand, and where they have been moved to. */
  readonly setAside: { readonly name: string; readonly to: string }[] = [];
  readonly #writtenBefore: ReadonlyMap<string, string>;
  readonly #written = new Map<string, string>();

  constructor(readonly path: string) {
    this.#attempt(() => mkdirSync(join(path, OWN_FOLDER), { recursive: true }));
    this.#writtenBefore = new Map(Object.entries(this.recall('written', DIGESTS) ?? {}));
  }

  /** What `keep` stored, if it is there and whole. All of it can be worked out again. */
  recall<Kept>(name: string, schema: v.GenericSchema<Kept>): Kept | undefined {
    try {
      return v.parse(schema, JSON.parse(readFileSync(this.#ownFile(name), 'utf8')));
    } catch {
      return undefined;
    }
  }

  keep(name: string, value: unknown): void {
    this.#attempt(() => this.#move(this.#draft([JSON.stringify(value)]), this.#ownFile(name)));
  }

  /** Writes a file for people, piece by piece, so that it need not fit in memory. */
  write(name: string, pieces: Iterable<string>): void {
    this.#attempt(() => {
      const hash = createHash('sha256');
      const draft = this.#draft(pieces, (piece) => hash.update(piece));
      this.#written.set(name, hash.digest('hex'));
      this.#clear(name);
      this.#move(draft, join(this.path, name));
    });
  }

  /** Removes the feedback that an earlier run wrote for students who are no longer there. */
  finish(isStale: (name: string) => boolean): void {
    for (const [name, digest] of this.#writtenBefore) {
      if (this.#written.has(name)) continue;
      if (isStale(name)) this.#attempt(() => this.#clear(name));
      else this.#written.set(name, digest);
    }
    this.keep('written', Object.fromEntries(this.#written));
  }

  #clear(name: string): void {
    const path = join(this.path, name);
    if (!existsSync(path)) return;
    const digest = createHash('sha256').update(readFileSync(path)).digest('hex');
    if ([this.#writtenBefore.get(name), this.#written.get(name)].includes(digest))
      return rmSync(path);
    const { name: stem, ext } = parse(name);
    const to = join(this.path, 'edited', `${stem}.${digest.slice(0, 6)}${ext}`);
    this.#move(path, to);
    this.setAside.push({ name, to });
  }

  /** A file is finished here and then moved, so that a kill never leaves half of one. */
  #draft(pieces: Iterable<string>, onPiece?: (piece: string) => void): string {
    const draft = join(this.path, OWN_FOLDER, 'draft');
    writeFileSync(draft, '');
    for (const piece of pieces) {
      appendFileSync(draft, piece);
      onPiece?.(piece);
    }
    return draft;
  }

  #move(from: string, to: string): void {
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
  }

  #ownFile(name: string): string {
    return join(this.path, OWN_FOLDER, `${name}.json`);
  }

  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Error && 'errno' in error)) throw error;
      const { path = this.path } = error as NodeJS.ErrnoException;
      throw new Failure(`Error: Cannot write ${quotePath(path)}: ${reasonFor(error)}.`);
    }
  }
}
