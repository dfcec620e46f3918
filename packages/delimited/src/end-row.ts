import type { Finding } from '@parlor/input';
import type { Heading } from './heading.js';
import { loneCell, type Row } from './rows.js';

// A word processor turns the hyphen into a dash or a minus sign.
const SENTINEL = /^[-–−]1([.,]0+)?$/;

const MISSING = 'No -1 ends the data. If nothing is missing, add -1 as the last line.';
const AT_THE_TOP =
  'This -1 ends the data before it has begun, as after sorting. Move the -1 to the end.';
const TOO_SOON =
  'Everything from here on comes after the -1, and is ignored. To use it, move the -1 to the end.';

/** How many rows lie above the `-1` that ends the data, and what is amiss with it. */
export function findEnd(
  rows: readonly Row[],
  layout: Heading['layout'],
): { rowCount: number; finding?: Finding } {
  const rowCount = rows.findIndex((row) => isEndRow(row, layout));
  if (rowCount === -1) {
    const line = rows.at(-1)?.lastLine;
    return { rowCount: rows.length, finding: { severity: 'warning', line, message: MISSING } };
  }
  const [end, next] = rows.slice(rowCount);
  if (!next) return { rowCount };
  return rowCount === 0
    ? { rowCount, finding: { severity: 'error', line: end?.line, message: AT_THE_TOP } }
    : { rowCount, finding: { severity: 'warning', line: next.line, message: TOO_SOON } };
}

/** An id or a note may stand beside the -1, in a column that is not ours. */
function isEndRow(row: Row, layout: Heading['layout']): boolean {
  const ours = { ...row, cells: row.cells.filter((_, at) => layout[at]) };
  return SENTINEL.test(loneCell(row) ?? loneCell(ours) ?? '');
}
