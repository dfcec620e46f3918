import { listWords } from '@parlor/input';
import { posix, relative } from 'node:path';
import { findProgram, type Program } from '../run/program.js';
import { openFolder } from '../submissions/open-folder.js';
import { isBelow } from '../support/paths.js';
import { prefer } from '../support/prefer.js';
import type { Builder } from './builder.js';
import { isAside } from './language.js';
import type { Project } from './project.js';

export const MOST_PROGRAMS: number = 4;

/** One program of a submission. Most have just one. */
export interface Candidate {
  readonly name: string;
  /** It is less likely to be the assignment, and is tried only if the others have a fault. */
  readonly isSpare?: boolean;
  /** Throws `NotBuilt`. */
  readonly build: () => Program | Promise<Program>;
  /** For a language that has a sanitizer. */
  readonly sanitized?: () => Sanitizing;
}

/** A build with AddressSanitizer. It gives nothing if it fails. */
export type Sanitizing = Promise<Program | undefined>;

export function alreadyBuilt(program: Program, builder: Builder): Candidate {
  return { name: relative(builder.scratch.copy, program.file), build: () => program };
}

/** The first few, for a message. */
export function namesOf(names: readonly string[]): string {
  return listWords(
    names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names,
    'and',
  );
}

/** The programs that have appeared in a folder, which is also where they run. */
export function programsMadeIn(folder: string, project: Project, builder: Builder): Program[] {
  const made = openFolder(builder.scratch.copy)
    .filter(({ kind, path }) => kind === 'file' && isBelow(folder, path))
    .map(({ path }) => path)
    .filter((path) => !project.files.includes(path) && !/\.(o|so|dylib|dll)$/.test(path))
    .filter((path) => findProgram({ file: builder.pathOf(path) }));
  return prefer(made, [(path): boolean => !isAside(posix.basename(path))]).map((path) => ({
    file: builder.pathOf(path),
    args: [],
    folder: builder.pathOf(folder),
  }));
}
