import type { Finding } from './file-error.js';
import { loneCell } from './heading.js';
import type { Row } from './rows.js';

// A word processor turns the hyphen into a dash or a minus sign.
const SENTINEL = /^[-–−]1([.,]0+)?$/;

/** The rows above the `-1` that ends the data, with a warning if it is missing or is not last. */
export function aboveSentinel(rows: readonly Row[]): { rows: readonly Row[]; findings: Finding[] } {
  const end = rows.findIndex((row) => SENTINEL.test(loneCell(row) ?? ''));
  if (end === -1) {
    const message = 'No -1 ends the data. If nothing is missing, add -1 as the last line.';
    return { rows, findings: [{ severity: 'warning', line: rows.at(-1)?.lastLine, message }] };
  }
  const findings = rows.slice(end + 1, end + 2).map(({ line }): Finding => ({
    severity: 'warning',
    line,
    message:
      'Everything from here on comes after the -1, and is ignored. To use it, move the -1 to the end.',
  }));
  return { rows: rows.slice(0, end), findings };
}
