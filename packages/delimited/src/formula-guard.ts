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
