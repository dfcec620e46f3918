import { listWords } from '@parlor/input';
import { relative } from 'node:path';
import type { Program } from '../running/program.js';
import type { Workshop } from './workshop.js';

export const MOST_PROGRAMS: number = 4;

/** One program of a submission. Most have just one. */
export interface Candidate {
  readonly name: string;
  /** It is less likely to be the assignment, and is tried only if the others have a fault. */
  readonly isSpare?: boolean;
  /** Throws `NotBuilt`. */
  readonly build: () => Program | Promise<Program>;
}

export function alreadyBuilt(program: Program, shop: Workshop): Candidate {
  return { name: relative(shop.scratch.copy, program.file), build: () => program };
}

/** The first few, for a message. */
export function namesOf(names: readonly string[]): string {
  return listWords(
    names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names,
    'and',
  );
}
