import { loneCell } from './heading.js';
import type { Row } from './rows.js';

/** A spreadsheet's table need not start in column A, even if its title does. */
export function withoutEmptyMargin(rows: readonly Row[]): readonly Row[] {
  const tableRows = rows.filter((row) => loneCell(row) === undefined && !row.fault);
  const margin = tableRows.reduce((least, row) => Math.min(least, indentOf(row)), Infinity);
  if (margin === 0 || tableRows.length === 0) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.slice(Math.min(margin, indentOf(row))) }));
}

function indentOf({ cells }: Row): number {
  return Math.max(0, cells.findIndex(Boolean));
}
