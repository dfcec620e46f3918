import { withoutFormulaGuard } from './formula-guard.js';
import { checkLineLength } from './line-decoder.js';
import { refusalOf } from './refusal.js';
import { BadQuoting, unquote, type RowText } from './unquote.js';

/** A row with something in it: trimmed cells, less the empty ones at the end. */
export interface Row {
  readonly line: number;
  /** Later than `line` when a quoted cell holds a line break. */
  readonly lastLine: number;
  readonly cells: readonly string[];
  /** Why the row has no cells, when it could not be split. */
  readonly fault?: string;
}

export type Quotes = 'spreadsheet' | 'plain';

type UnsplitRow = RowText & Omit<Row, 'cells'> & { readonly isUnclosed: boolean };

const FILLED = /[^\s,;"]/;

/** Splits text into its first `limit` rows, passing over blank ones. Throws `BadQuoting`. */
export function splitRows(text: string, separator: string, quotes: Quotes, limit: number): Row[] {
  const rows = findRows(text, separator, quotes, limit);
  const quoted = rows.filter((row) => quotes === 'spreadsheet' && row.text.includes('"'));
  const runaway = quoted.find((row) => row.isUnclosed || row.fault);
  const unquoted = unquote(
    quoted.filter(({ line }) => line < (runaway?.line ?? Infinity)),
    separator,
  );
  if (runaway) throw new BadQuoting(runaway.line);

  return rows.map((row) => {
    const { line, lastLine, fault } = row;
    if (fault) return { line, lastLine, cells: [], fault };
    const rawCells = unquoted.get(row) ?? row.text.split(separator);
    const cells = rawCells.map((cell) => withoutFormulaGuard(onOneLine(cell)));
    return { line, lastLine, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) };
  });
}

function findRows(text: string, separator: string, quotes: Quotes, limit: number): UnsplitRow[] {
  const rows: UnsplitRow[] = [];
  let start = 0;
  let firstLine = 1;
  let line = 1;
  let isInQuotes = false;
  for (let at = 0; at <= text.length && rows.length < limit; at++) {
    const character = text[at];
    if (character === '"' && quotes === 'spreadsheet') isInQuotes = !isInQuotes;
    const endsLine = character === '\n' || (character === '\r' && text[at + 1] !== '\n');
    if (!endsLine && at < text.length) continue;
    if (!isInQuotes || at === text.length) {
      const padded = text.slice(start, at);
      if (isInQuotes || FILLED.test(padded)) {
        const rowText = withoutEmptyEnd(padded, separator);
        const fault = refusalOf(() => checkLineLength(rowText));
        rows.push({
          line: firstLine,
          lastLine: line,
          text: rowText,
          fault,
          isUnclosed: isInQuotes,
        });
      }
      start = at + 1;
      firstLine = line + 1;
    }
    line++;
  }
  return rows;
}

function onOneLine(cell: string): string {
  if (!/[\r\n]/.test(cell)) return cell.trim();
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
