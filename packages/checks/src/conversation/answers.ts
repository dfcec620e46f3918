import { escapeUnsafe, FileError, listWords, quote, type Finding } from '@parlor/input';
import { readToml } from '@parlor/input/toml';
import { closestMatch } from 'leven';
import { stringify } from 'smol-toml';
import * as v from 'valibot';

/** The meanings that an answers file may give, each with words in which the checker knows it. */
export type Meanings = Readonly<Record<string, string>>;

interface Entry {
  readonly piece: string;
  /** One of these two. */
  readonly usualWords?: string;
  readonly typed?: string;
}

const FORM = 'Write each line as "a piece of the prompt" = "what it means, or what to type".';

const ONE_LINE = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.regex(/^.*$/));
const ANSWER = v.union([ONE_LINE, v.object({ text: ONE_LINE })]);

/** What a person has explained of one program's prompts. */
export class Answers {
  readonly #entries: readonly Entry[];

  constructor(entries: readonly Entry[] = []) {
    // A longer piece is the more particular.
    this.#entries = entries.toSorted((one, other) => other.piece.length - one.piece.length);
  }

  /** Reads the bytes of an answers file. Throws a `FileError`. */
  static read(bytes: Uint8Array, meanings: Meanings, remark: (finding: Finding) => void): Answers {
    const table = readToml(bytes, {
      shape: v.record(v.string(), v.unknown()),
      mends: [[/^/, `${FORM} Both need straight quotes.`]],
    });
    return new Answers(
      Object.entries(table).map(([piece, value]) => readEntry(piece, value, meanings, remark)),
    );
  }

  /** The line of an answers file that gives `piece` a meaning. */
  static lineFor(piece: string, meaning: string): string {
    return escapeUnsafe(stringify({ [piece]: meaning }).trim());
  }

  /** These and `others` together. Where both explain one piece, these count. */
  before(others: Answers): Answers {
    return new Answers([...this.#entries, ...others.#entries]);
  }

  /** What a line or a menu's option means, in words that the checker knows. */
  readonly reword = (line: string): string | undefined => this.#entryFor(line)?.usualWords;

  /** What to type, if the lowest of these lines that is explained says so. */
  typedFor(lines: readonly string[]): string | undefined {
    return lines.map((line) => this.#entryFor(line)).findLast((entry) => entry)?.typed;
  }

  #entryFor(line: string): Entry | undefined {
    return this.#entries.find(({ piece }) => loose(line).includes(piece));
  }
}

function loose(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ').trim();
}

function readEntry(
  written: string,
  value: unknown,
  meanings: Meanings,
  remark: (finding: Finding) => void,
): Entry {
  const piece = loose(written);
  const { success, output } = v.safeParse(ANSWER, value);
  if (piece === '' || !success)
    throw FileError.of(
      `${quote(written)} is not a piece of a prompt with one line for its answer. ${FORM}`,
    );
  if (typeof output !== 'string') return { piece, typed: output.text };
  const typed = output;

  const known = Object.keys(meanings);
  const meaning = known.find((word) => loose(word) === loose(typed));
  if (meaning !== undefined) return { piece, usualWords: meanings[meaning] };
  if (typed.length > 3 && closestMatch(loose(typed), known, { maxDistance: 2 })) {
    const message = `${quote(typed)} will be typed as it is. The meanings are ${listWords(known, 'and')}.`;
    remark({ severity: 'warning', message });
  }
  return { piece, typed };
}
