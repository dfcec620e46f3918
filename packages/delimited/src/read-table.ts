import { columnsOf } from './columns.js';
import { FileError, type Finding } from './file-error.js';
import { fileText } from './file-text.js';
import { MAX_TITLES } from './heading.js';
import { interpretRows, type Reading } from './interpret-rows.js';
import { splitRows, type Quotes, type Row } from './rows.js';
import { chooseSeparator } from './separator.js';
import type { TableFormat } from './table-format.js';
import { BadQuoting } from './unquote.js';

/**
 * Reads a file of rows as people and spreadsheets save them, and gives each item with its line.
 * Warnings and notes go to `remark`. Throws a `FileError` that lists the faulty lines.
 */
export function readTable<Item>(
  bytes: Uint8Array,
  format: TableFormat<Item>,
  remark: (finding: Finding) => void,
): (Item & { readonly line: number })[] {
  const { items, faults, remarks } = bestReading(fileText(bytes, format.maxBytes), format);
  if (faults.length > 0) throw new FileError(faults);
  for (const finding of remarks) remark(finding);
  return items;
}

/** Spreadsheet quoting comes first. If the file is not valid that way, quotes are plain text. */
function bestReading<Item>(text: string, format: TableFormat<Item>): Reading<Item> {
  const separator = chooseSeparator(text, columnsOf(format));
  // Room for titles, a header, a sentinel, and one row that shows the file to be too long.
  const rowLimit = format.maxItems + MAX_TITLES + 3;
  const split = (quotes: Quotes): Row[] => splitRows(text, separator, quotes, rowLimit);

  let rows: Row[];
  try {
    rows = split('spreadsheet');
  } catch (error) {
    if (!(error instanceof BadQuoting)) throw error;
    return readWithPlainQuotes(split('plain'), format, error);
  }

  const quoted = interpretRows(rows, format);
  const joinedRows = rows.filter((row) => row.lastLine > row.line);
  if (joinedRows.length === 0) return quoted;

  // Two stray quotes can pair up and swallow the lines between them.
  const plain = interpretRows(split('plain'), format);
  if (plain.faults.length > 0) return quoted;
  if (quoted.faults.length > 0) return plain;
  return plain.items.length > quoted.items.length
    ? { ...quoted, remarks: [...quoted.remarks, ...joinedRows.map(joinedRowWarning)] }
    : quoted;
}

/** Explains why a row that looks well quoted has fallen into too many cells. */
function readWithPlainQuotes<Item>(
  rows: readonly Row[],
  format: TableFormat<Item>,
  cause: BadQuoting,
): Reading<Item> {
  const reading = interpretRows(rows, format);
  const isBrokenUp = ({ line, cells }: Row): boolean =>
    reading.faults.some((fault) => fault.line === line) &&
    cells.length > columnsOf(format).length &&
    cells.some((cell) => cell.startsWith('"'));
  if (!rows.some(isBrokenUp)) return reading;

  const message =
    'A stray quote here makes all quotes in the file plain text. Remove it, or write it as "" in a quoted field.';
  return {
    ...reading,
    faults: [...reading.faults, { severity: 'note', line: cause.line, message }],
  };
}

function joinedRowWarning({ line, lastLine }: Row): Finding {
  const message = `Quotes join this line and those up to line ${lastLine} into one row. If they are separate rows, remove the quotes.`;
  return { severity: 'warning', line, message };
}
