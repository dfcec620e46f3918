import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isUtf8 } from 'node:buffer';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';

export type LanguageId = 'c' | 'java' | 'typescript' | 'python' | 'node' | 'script';

/** A file of a student's code. */
export interface Source {
  readonly path: string;
  readonly language: LanguageId;
  readonly text: string;
  /** The text with its comments and strings blanked, and all else where it was. */
  readonly code: string;
}

const MOST_SOURCE_BYTES = 2 * 2 ** 20;

const ENDINGS: readonly (readonly [LanguageId, RegExp])[] = [
  ['c', /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|tpp|ipp|inl)$/i],
  ['java', /\.java$/],
  ['typescript', /(?<!\.d)\.[cm]?ts$/],
  ['python', /\.py$/i],
  ['node', /\.[cm]?js$/],
];

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const SLASH_COMMENT = /\/\/[^\n]*|\/\*.*?(?:\*\/|$)/;
const HASH_COMMENT = /#[^\n]*/;
const TEMPLATE = /`(?:\\.|[^`\\])*`/;
const LONG_STRING = /""".*?(?:"""|$)|'{3}.*?(?:'{3}|$)/;
const NOT_CODE: Readonly<Record<LanguageId, RegExp>> = {
  c: anyOf(SLASH_COMMENT, STRING),
  java: anyOf(SLASH_COMMENT, LONG_STRING, STRING),
  typescript: anyOf(SLASH_COMMENT, TEMPLATE, STRING),
  python: anyOf(HASH_COMMENT, LONG_STRING, STRING),
  node: anyOf(SLASH_COMMENT, TEMPLATE, STRING),
  script: anyOf(HASH_COMMENT, STRING),
};

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'gs');
}

/** Reads the sources among `files`, and leaves each as compilers want it: in UTF-8, and executable if it has a #! line. */
export function prepareSources(folder: string, files: readonly string[]): Source[] {
  return files.flatMap((path) => {
    const bytes = readFileSync(join(folder, path));
    const isScript = bytes.toString('latin1', 0, 2) === '#!';
    const [named] = ENDINGS.find(([, ending]) => ending.test(path)) ?? [];
    if (named === undefined && !isScript) return [];
    if (bytes.length > MOST_SOURCE_BYTES) return [];
    // No source is refused for its encoding. In this one every byte is a letter, so names still compile.
    const decoded = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
    const text = decoded.replace(/\r\n?/g, '\n');
    if (!bytes.equals(Buffer.from(text))) writeFileSync(join(folder, path), text);
    if (isScript) chmodSync(join(folder, path), 0o755);
    const language = named ?? 'script';
    const code = text.replace(NOT_CODE[language], (found) => found.replace(/[^\n]/g, ' '));
    return { path, language, text, code };
  });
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
