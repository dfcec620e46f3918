import { FileError, fileText, type Finding } from '@parlor/input';
import { MAX_TITLES } from './heading.js';
import { readItems, type Reading } from './items.js';
import { plainRows, quotedRows, type Row } from './rows.js';
import {
  columnNamed,
  columnsOf,
  isKnownValue,
  type NamedColumn,
  type TableFormat,
} from './table-format.js';

// Prose has more commas than semicolons, and no tabs: in a tie, the rarer one is the separator.
const SEPARATORS: readonly string[] = ['\t', ';', ','];
const SAMPLE = { rows: 30, characters: 2 ** 20 } as const;

const QUOTED_CELL = /(^|[\t,;])"[^"]*"($|[\t,;])/;
const MOST_STRAY_QUOTES = 5;
const STRAY_QUOTE =
  'A quote on this line is never closed, or is out of place. Close it or remove it. Within quotes, write a quote as "".';

/**
 * Reads a file of rows as people and spreadsheets save them, and gives each item with its line.
 * Warnings and notes go to `remark`. Throws a `FileError` that lists the faulty lines.
 */
export function readTable<Item>(
  bytes: Uint8Array,
  format: TableFormat<Item>,
  remark: (finding: Finding) => void,
): (Item & { readonly line: number })[] {
  const text = fileText(bytes, format.maxBytes).replace(/\r\n?/g, '\n');
  const { items, faults, remarks } = bestReading(text, format);
  if (faults.length > 0) throw new FileError(faults);
  for (const finding of remarks) remark(finding);
  return items;
}

/** Spreadsheet quoting comes first. If the file is not valid that way, quotes are plain text. */
function bestReading<Item>(text: string, format: TableFormat<Item>): Reading<Item> {
  const columns = columnsOf(format);
  const separator = chooseSeparator(text, columns);
  // Room for titles, a header, an end row, and one row that shows the file to be too long.
  const rowLimit = format.maxItems + MAX_TITLES + 3;
  const { rows, strayQuoteLine } = quotedRows(text, separator, rowLimit);
  const reading = readItems(rows, format);

  if (strayQuoteLine) {
    const quoted = quotedFaults(text, (it) => quotedRows(it, separator, rowLimit), format);
    const isCause = quoted && (explains(quoted, reading.faults, text) || spoilsCells(quoted, text));
    return isCause ? { ...reading, faults: quoted } : reading;
  }

  // Two stray quotes can pair up and swallow the lines between them.
  const joinedRows = rows.filter((row) => row.lastLine > row.line);
  if (joinedRows.length === 0) return reading;
  const plain = readItems(plainRows(text, separator, rowLimit), format);
  if (plain.faults.length > 0) return reading;
  if (reading.faults.length > 0) return plain;
  return plain.items.length > reading.items.length
    ? { ...reading, remarks: [...reading.remarks, ...joinedRows.map(joinedRowWarning)] }
    : reading;
}

/** The faults of a file whose quotes do count: each line with a stray one, and what is wrong without those. */
function quotedFaults<Item>(
  text: string,
  rowsOf: (text: string) => ReturnType<typeof quotedRows>,
  format: TableFormat<Item>,
): Finding[] | undefined {
  const [lines, strays] = [text.split('\n'), new Array<Finding>()];
  while (strays.length <= MOST_STRAY_QUOTES) {
    const { rows, strayQuoteLine: line } = rowsOf(lines.join('\n'));
    if (line === undefined) {
      const others = readItems(rows, format).faults.filter((fault) => fault.line);
      return [...strays, ...others].sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
    }
    strays.push({ severity: 'error', line, message: STRAY_QUOTE });
    lines[line - 1] = '';
  }
  return undefined;
}

/** Whether a stray quote has spoilt other lines, or has left its own faulty line unclosed. */
function explains(quoted: readonly Finding[], plain: readonly Finding[], text: string): boolean {
  const lines = text.split('\n');
  return plain.some(({ line = 0 }) => {
    const fault = quoted.find((it) => it.line === line);
    return fault ? fault.message === STRAY_QUOTE && isUnclosed(lines[line - 1]) : line > 0;
  });
}

/** Whether a quote that was left open would make another line's proper quotes a part of its text. */
function spoilsCells(quoted: readonly Finding[], text: string): boolean {
  const lines = text.split('\n');
  const faulty = new Set(quoted.map(({ line = 0 }) => lines[line - 1]));
  return (
    [...faulty].some((line) => isUnclosed(line)) &&
    lines.some((line) => !faulty.has(line) && QUOTED_CELL.test(line))
  );
}

function isUnclosed(line: string = ''): boolean {
  return line.split('"').length % 2 === 0 && /(^|[\t,;]) *"/.test(line);
}

/** The separator that puts the most column names and known values in their places. */
function chooseSeparator(text: string, columns: readonly NamedColumn[]): string {
  const candidates = SEPARATORS.filter((separator) => text.includes(separator));
  if (candidates.length < 2) return candidates[0] ?? '\t';

  const start = text.slice(0, SAMPLE.characters);
  const isInPlace = (cell: string, at: number): unknown =>
    columnNamed(cell, columns) ?? isKnownValue(cell, columns[at]);
  const scores = candidates.map((separator) => {
    const { rows } = quotedRows(start, separator, SAMPLE.rows);
    return rows.flatMap(({ cells }) => cells.filter(isInPlace)).length;
  });
  return candidates[scores.indexOf(Math.max(...scores))] as string;
}

function joinedRowWarning({ line, lastLine }: Row): Finding {
  const message = `Quotes join this line and those up to line ${lastLine} into one row. If they are separate rows, remove the quotes.`;
  return { severity: 'warning', line, message };
}
