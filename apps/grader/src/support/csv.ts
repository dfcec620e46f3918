import Papa from 'papaparse';

export const SEPARATORS: readonly string[] = [',', ';', '\t'];

export interface CsvRow {
  readonly line: number;
  readonly cells: readonly string[];
  readonly hasStrayQuote: boolean;
}

/** Rows may end in any way. A line break within a cell is part of its text. */
export function withPlainRowEnds(text: string): string {
  return text.replace(/("[^"]*")|\r\n?/g, (_, quoted?: string) => quoted ?? '\n');
}

/** The rows that are not blank, with their cells just as they were saved. */
export function rowsIn(saved: string, separator: string): CsvRow[] {
  const [text, rows] = [withPlainRowEnds(saved), new Array<CsvRow>()];
  let [start, line] = [0, 1];
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    step({ data: cells, errors, meta }) {
      if (cells.join('').trim()) rows.push({ line, cells, hasStrayQuote: errors.length > 0 });
      line += text.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return rows;
}
