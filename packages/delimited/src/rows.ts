import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { withoutFormulaGuard } from './formula-guard.js';
import { checkLineLength } from './line-decoder.js';
import { refusalOf } from './refusal.js';

/** A row with something in it: trimmed cells, less the empty ones at the end. */
export interface Row {
  readonly line: number;
  /** Later than `line` when a quoted cell holds a line break. */
  readonly lastLine: number;
  readonly cells: readonly string[];
  /** Why the row has no cells, when it could not be split. */
  readonly fault?: string;
}

/** Thrown for quotes that a spreadsheet would not have written. */
export class BadQuoting extends Error {
  constructor(readonly line: number) {
    super(`The quotes on line ${line} are not spreadsheet quoting`);
  }
}

export type Quotes = 'spreadsheet' | 'plain';

const FILLED = /[^\s,;"]/;

/**
 * Splits text into its first `limit` rows. Blank rows are passed over here, and csv-parse sees a
 * row at a time, because it builds an Error for every row whose length differs from the first.
 */
export function splitRows(text: string, separator: string, quotes: Quotes, limit: number): Row[] {
  const rows: Row[] = [];
  let start = 0;
  let firstLine = 1;
  let line = 1;
  let isInQuotes = false;
  for (let at = 0; at <= text.length && rows.length < limit; at++) {
    const character = text[at];
    if (character === '"' && quotes === 'spreadsheet') isInQuotes = !isInQuotes;
    const endsLine = character === '\n' || (character === '\r' && text[at + 1] !== '\n');
    if (!endsLine && at < text.length) continue;
    if (!isInQuotes) {
      const rowText = text.slice(start, at);
      if (FILLED.test(rowText)) {
        rows.push({
          line: firstLine,
          lastLine: line,
          ...splitRow(rowText, separator, quotes, firstLine),
        });
      }
      start = at + 1;
      firstLine = line + 1;
    }
    line++;
  }
  if (isInQuotes) throw new BadQuoting(firstLine);
  return rows;
}

function splitRow(
  paddedText: string,
  separator: string,
  quotes: Quotes,
  line: number,
): Pick<Row, 'cells' | 'fault'> {
  const text = withoutEmptyEnd(paddedText, separator);
  const isQuoted = quotes === 'spreadsheet' && text.includes('"');
  const fault = refusalOf(() => checkLineLength(text));
  if (fault && isQuoted) throw new BadQuoting(line);
  if (fault) return { cells: [], fault };

  const rawCells = isQuoted ? unquote(text, separator, line) : text.split(separator);
  const cells = rawCells.map((cell) => withoutFormulaGuard(onOneLine(cell)));
  return { cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) };
}

function onOneLine(cell: string): string {
  return cell
    .split(/[\r\n]/)
    .map((part) => part.trim())
    .filter(Boolean)
    .join(' ');
}

function withoutEmptyEnd(text: string, separator: string): string {
  let end = text.length;
  while (end > 0 && ` \r${separator}`.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function unquote(text: string, separator: string, line: number): string[] {
  try {
    return parse(text, { delimiter: separator, record_delimiter: '\n', trim: true }).flat();
  } catch (error) {
    throw error instanceof CsvError ? new BadQuoting(line) : error;
  }
}
