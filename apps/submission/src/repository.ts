import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));

/** The parts of a package.json that a submission is made from. */
export interface Manifest {
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

/** A file's text. Every path here is from the root of the repository, with `/` as in a zip. */
export function readText(path: string): string {
  return readFileSync(join(ROOT, path), 'utf8');
}

export function readBytes(path: string): Uint8Array {
  return readFileSync(join(ROOT, path));
}

export function manifestOf(folder: string): Manifest {
  return JSON.parse(readText(join(folder, 'package.json'))) as Manifest;
}

/** What a zip has that no other has. It is in submission.json, beside the variant's main. */
export interface Variant {
  readonly title: string;
  readonly about: string;
  /** The ways to start the main, `run` first: each is a target for make and a script for npm. */
  readonly targets: readonly Readonly<Record<'name' | 'args' | 'does', string>>[];
  /** Where a grader should start to read. These files go at the top of `src/`. */
  readonly guide: Readonly<Record<string, string>>;
  readonly tests: readonly string[];
  /** Files to copy to the top of the zip. */
  readonly besideMakefile?: readonly string[];
  readonly hasReflection?: boolean;
}

/** The folder with a variant's main. */
export function folderOf(name: string): string {
  return `apps/cli/src/variants/${name}`;
}

export function variantNamed(name: string): Variant {
  return JSON.parse(readText(`${folderOf(name)}/submission.json`)) as Variant;
}
