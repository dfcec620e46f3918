import Papa from 'papaparse';

// Text that already starts with apostrophes gets one more, so that guarding can be undone exactly.
const NEEDS_GUARD = /^'*[=+\-@]/;

/** Puts an apostrophe before a cell that a spreadsheet would run as a formula. */
export function guardFormula(cell: string): string {
  return NEEDS_GUARD.test(cell) ? `'${cell}` : cell;
}

/** Undoes `guardFormula`. */
export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell;
}

/**
 * Rows as CSV that a spreadsheet and `readTable` both read back. The start of a file gets the
 * byte order mark that tells Excel that it is UTF-8; give `isStart: false` for later rows.
 */
export function writeTable(
  rows: readonly (readonly (string | number)[])[],
  { isStart = true, lineEnd = '\n' }: { isStart?: boolean; lineEnd?: string } = {},
): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? guardFormula(cell) : cell)),
  );
  // In much of Europe a spreadsheet splits cells at semicolons too.
  const quotes = (cell: unknown): boolean => String(cell).includes(';');
  return (isStart ? '\ufeff' : '') + Papa.unparse(guarded, { quotes, newline: lineEnd }) + lineEnd;
}
