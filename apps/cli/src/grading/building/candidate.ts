import { listWords } from '@parlor/input';
import { posix, relative } from 'node:path';
import type { Program } from '../running/program.js';
import type { Workshop } from './workshop.js';

/** One program of a submission. Most have just one. */
export interface Candidate {
  readonly name: string;
  /** Throws `NotBuilt`. */
  readonly build: () => Program | Promise<Program>;
}

export function alreadyBuilt(program: Program, shop: Workshop): Candidate {
  return { name: relative(shop.scratch.copy, program.file), build: () => program };
}

/** The first few, for a message. */
export function namesOf(paths: readonly string[]): string {
  const names = paths.map((path) => posix.basename(path));
  return listWords(
    names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names,
    'and',
  );
}
