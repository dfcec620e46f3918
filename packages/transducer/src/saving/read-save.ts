import { FileError, Refusal, type Finding } from '@parlor/input';
import {
  atLine,
  MAX_SAVE_BYTES,
  readEntry,
  readHeader,
  SAVE_START,
  type SaveHeader,
} from './save-format.js';

const LF = 0x0a;

/** A save whose lines are well formed. Only its game can tell whether the answers make sense. */
export interface Save extends SaveHeader {
  /** The answers that stand after the undos, each with its line in the file. */
  readonly answers: readonly { readonly text: string; readonly line: number }[];
  /** The length of the file without a torn last line. */
  readonly intactBytes: number;
}

/**
 * Reads the bytes of a saved game. A torn last line is dropped, with a warning to `remark`.
 * Any other damage throws a `FileError`.
 */
export function readSave(bytes: Uint8Array, remark: (finding: Finding) => void): Save {
  if (bytes.length > MAX_SAVE_BYTES) {
    throw FileError.of(
      `The file is over the limit of ${MAX_SAVE_BYTES / 2 ** 20} MiB for a saved game.`,
    );
  }
  const whole = new TextDecoder().decode(bytes);
  const lines = filledLines(whole);
  const first = lines.next().value ?? { text: '', line: 1, isFinished: true };
  const header = atLine(first.line, () => readHeader(headerJson(first.text, whole)));

  const answers: Save['answers'][number][] = [];
  for (const { text, line, isFinished } of lines) {
    const json = parseJson(text);
    if (json === undefined && !isFinished) {
      remark({
        severity: 'warning',
        line,
        message: 'The last line was cut short, and is dropped.',
      });
      return { ...header, answers, intactBytes: bytes.lastIndexOf(LF) + 1 };
    }
    const entry = atLine(line, () => readEntry(json));
    if ('answer' in entry) answers.push({ text: entry.answer, line });
    else if (!answers.pop()) throw FileError.of('This undo has no answer to take back.', line);
  }
  return { ...header, answers, intactBytes: bytes.length };
}

function* filledLines(
  text: string,
): Generator<{ text: string; line: number; isFinished: boolean }, void, void> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const lineBreak = text.indexOf('\n', start);
    const end = lineBreak === -1 ? text.length : lineBreak;
    const content = text.slice(start, end).trim();
    if (content !== '') yield { text: content, line, isFinished: lineBreak !== -1 };
    start = end + 1;
  }
}

function headerJson(text: string, whole: string): unknown {
  const json = parseJson(text);
  if (json !== undefined) return json;
  if (
    whole
      .slice(0, 1000)
      .replace(/[\0\s]/g, '')
      .includes(SAVE_START)
  ) {
    throw new Refusal(
      'The first line is cut short, damaged, or no longer UTF-8, and the game cannot start without it.',
    );
  }
  return undefined;
}

/** Nothing if the text is not JSON, or held bytes that are not UTF-8. */
function parseJson(text: string): unknown {
  if (text.includes('\ufffd')) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
