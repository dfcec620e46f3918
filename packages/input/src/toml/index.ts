// The one reader of TOML files. It is an entry of its own, so that a game with no such file does not load it.
import { parse, TomlError } from 'smol-toml';
import * as v from 'valibot';
import { FileError } from '../file-error.js';
import { fileText } from '../file-text.js';
import { quote } from '../safe-text.js';

/** The size of the largest TOML file that is read. */
export const MAX_TOML_BYTES: number = 64 * 2 ** 10;

/** What most likely mends a line that is not TOML, by how it looks. */
export type Mend = readonly [looksLike: RegExp, mend: string];

const MENDS: readonly Mend[] = [
  [/^[^#]*[“”‘’„]/, 'Use straight quotes, as in key = "text".'],
  [/^[^#]*[^\S \t]/, 'It has a special space, such as a non-breaking one. Type its spaces again.'],
  [/^[^#]*[−–]/, 'Use a plain hyphen for a minus, as in -1.'],
  [/=\s*(true|false)\b/i, 'Write true and false in small letters.'],
  [/^(\/\/|;)/, 'Start a comment with #.'],
];

export interface TomlFormat<Shape> {
  /** Its first issue's message is the file's fault. */
  readonly shape: v.GenericSchema<unknown, Shape>;
  /** Tried after those that suit any file. The first that fits is given. */
  readonly mends: readonly Mend[];
  /** Rewrites a line before it is parsed. */
  readonly normalise?: (line: string) => string;
}

/** A table, and not a list or a date, which are objects too. */
export function table(
  message?: v.ErrorMessage<v.CustomIssue>,
): v.GenericSchema<Record<string, unknown>> {
  return v.custom<Record<string, unknown>>(
    (it) => Object.prototype.toString.call(it) === '[object Object]',
    message,
  );
}

/** Throws a `FileError`. */
export function readToml<Shape>(bytes: Uint8Array, format: TomlFormat<Shape>): Shape {
  const result = v.safeParse(format.shape, parseText(fileText(bytes, MAX_TOML_BYTES), format));
  if (result.success) return result.output;
  throw FileError.of(result.issues[0].message);
}

function parseText(text: string, { mends, normalise = String }: TomlFormat<unknown>): unknown {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  try {
    return parse(lines.map(normalise).join('\n'));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const line = lines[error.line - 1] ?? '';
    const cause = /document: (.*)/.exec(error.message)?.[1];
    const mend = [...MENDS, ...mends].find(([looksLike]) => looksLike.test(line))?.[1];
    const fault = error.message.includes('redefine')
      ? 'repeats an earlier key or heading; keep one.'
      : `is not TOML (${cause}). ${mend}`;
    throw FileError.of(`${quote(line)} ${fault}`, error.line);
  }
}
