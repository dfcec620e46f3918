import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { studentsText } from '../support/students-text.js';
import { LANGUAGES } from './languages/index.js';
import { Project } from './project.js';
import type { Source } from './sources.js';

const MOST_SOURCE_BYTES = 2 * 2 ** 20;

/** Reads the sources among `files`, and leaves each as compilers want it: in UTF-8, and executable if it has a #! line. */
export function readProject(folder: string, files: readonly string[]): Project {
  return new Project(
    files,
    files.flatMap((path) => sourceAt(join(folder, path), path) ?? []),
  );
}

function sourceAt(place: string, path: string): Source | undefined {
  const bytes = readFileSync(place);
  const source = sourceOf(path, bytes);
  if (source && !bytes.equals(Buffer.from(source.text))) writeFileSync(place, source.text);
  if (source && hasHashBang(bytes)) chmodSync(place, 0o755);
  return source;
}

/** Nothing, if the file is not code. */
export function sourceOf(path: string, bytes: Buffer): Source | undefined {
  const language =
    LANGUAGES.find(({ ending }) => ending?.test(path)) ??
    LANGUAGES.find(({ ending }) => hasHashBang(bytes) && !ending);
  if (!language || bytes.length > MOST_SOURCE_BYTES) return undefined;

  const text = studentsText(bytes).replace(/\r\n?/g, '\n');
  const notCode = new RegExp(language.notCode.map(({ source }) => source).join('|'), 'gs');
  const code = text.replace(notCode, (found) => found.replace(/[^\n]/g, ' '));
  return { path, language: language.name, text, code };
}

function hasHashBang(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 2) === '#!';
}
