// A student's files in work/, as the review page may see them.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { sourceOf } from '../build/read-project.js';
import type { Source } from '../build/sources.js';
import { WORK } from '../marks/out-folder.js';
import { filesBelow, isWithin, realPathOf } from '../support/paths.js';
import { studentsText } from '../support/students-text.js';
import type { WorkFile } from './views.js';

const MOST_TEXT_BYTES = 2 * 2 ** 20;

/** Nothing here can run in a page. HTML and SVG can, and so they are shown as text. */
const SHOWN_TYPES = new Map([
  ['.pdf', 'application/pdf'],
  ['.png', 'image/png'],
  ['.gif', 'image/gif'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
]);

export interface Served extends WorkFile {
  readonly type: string;
  readonly content: string | Buffer;
}

export class WorkFolder {
  readonly #folder: string;
  readonly #paths: readonly string[];

  constructor(out: string, stem: string) {
    this.#folder = join(out, WORK, stem);
    const isThere = existsSync(this.#folder) && isWithin(realPathOf(out), realPathOf(this.#folder));
    this.#paths = isThere ? filesBelow(this.#folder) : [];
  }

  /** Every file, and those that are code. */
  contents(): { files: WorkFile[]; sources: Source[] } {
    const files = this.#paths.map((path) => ({ path, kind: this.#kindOf(path) }));
    const texts = files.filter(({ kind }) => kind === 'text');
    return {
      files,
      sources: texts.flatMap(({ path }) => sourceOf(path, this.#bytesOf(path)) ?? []),
    };
  }

  /** Only a path from `contents` is opened, so none can lead outside. */
  serve(path: string): Served | undefined {
    if (!this.#paths.includes(path)) return undefined;
    const [kind, bytes] = [this.#kindOf(path), this.#bytesOf(path)];
    if (kind === 'text')
      return { path, kind, type: 'text/plain; charset=utf-8', content: studentsText(bytes) };
    return { path, kind, type: shownTypeOf(path) ?? 'application/octet-stream', content: bytes };
  }

  #kindOf(path: string): WorkFile['kind'] {
    const type = shownTypeOf(path);
    if (type) return type.startsWith('image/') ? 'image' : 'pdf';
    if (statSync(join(this.#folder, path)).size > MOST_TEXT_BYTES) return 'other';
    return studentsText(this.#bytesOf(path)).includes('\0') ? 'other' : 'text';
  }

  #bytesOf(path: string): Buffer {
    return readFileSync(join(this.#folder, path));
  }
}

function shownTypeOf(path: string): string | undefined {
  return SHOWN_TYPES.get(extname(path).toLowerCase());
}
