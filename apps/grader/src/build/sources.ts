import { posix } from 'node:path';

/** A file of a student's code. */
export interface Source {
  readonly path: string;
  /** Its name. */
  readonly language: string;
  readonly text: string;
  /** The text with its comments and strings blanked, and all else where it was. */
  readonly code: string;
}

/** The first group of each match that starts in code. The group may be in a string, as an import's is. */
export function namesIn({ text, code }: Source, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)]
    .filter(({ 0: found, index }) => code.slice(index, index + found.length).trim() !== '')
    .map(([, name = '']) => name);
}

export function folderOf({ path }: { readonly path: string }): string {
  return posix.dirname(path);
}

export function stemOf({ path }: { readonly path: string }): string {
  return posix.parse(path).name;
}

/** `start`, what it uses, what those use, and so on. */
export function reachedFrom(start: Source, usedBy: (source: Source) => Source[]): Source[] {
  const reached = new Set([start]);
  for (const source of reached) for (const used of usedBy(source)) reached.add(used);
  return [...reached];
}

/** Of files with one name, the one that `from` is likeliest to mean. */
export function nearestTo(from: Source, candidates: readonly Source[]): Source[] {
  const distanceTo = (other: Source): number =>
    posix.relative(folderOf(from), other.path).split('/').length;
  return candidates.toSorted((one, other) => distanceTo(one) - distanceTo(other)).slice(0, 1);
}
