import { CsvError, parse } from 'csv-parse/browser/esm/sync';

/** Thrown for quotes that a spreadsheet would not have written. */
export class BadQuoting extends Error {
  constructor(readonly line: number) {
    super(`The quotes on line ${line} are not spreadsheet quoting`);
  }
}

/** The text of one row, and the line that it starts on. */
export interface RowText {
  readonly text: string;
  readonly line: number;
}

// csv-parse holds many times the size of its input in memory.
const ROWS_PER_BATCH = 200;

/** The cells of rows that have spreadsheet quoting. Throws `BadQuoting` for the first that has not. */
export function unquote(rows: readonly RowText[], separator: string): Map<RowText, string[]> {
  const cells = new Map<RowText, string[]>();
  let firstBadLine = Infinity;
  for (const batch of inBatches(rows, separator)) {
    const text = batch.map((row) => row.text).join('\n');
    try {
      const records = parse(text, { delimiter: separator, record_delimiter: '\n', trim: true });
      batch.forEach((row, at) => cells.set(row, records[at] as string[]));
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      firstBadLine = Math.min(firstBadLine, (batch[error.records as number] as RowText).line);
    }
  }
  if (firstBadLine < Infinity) throw new BadQuoting(firstBadLine);
  return cells;
}

/**
 * csv-parse is slow to start, and builds an Error for each row whose length differs from the first,
 * so it gets many rows at once, all of one length.
 */
function* inBatches(rows: readonly RowText[], separator: string): Generator<RowText[], void, void> {
  const byLength = new Map<number, RowText[]>();
  for (const row of rows) {
    const length = row.text.replace(/"[^"]*"/g, '').split(separator).length;
    const batch = byLength.get(length) ?? [];
    batch.push(row);
    byLength.set(length, batch.length < ROWS_PER_BATCH ? batch : []);
    if (batch.length === ROWS_PER_BATCH) yield batch;
  }
  yield* byLength.values();
}
