import { labelOf, NOT_REPEATABLE, remarkOn } from '@parlor/checks';
import type { MarkSheet } from '../marks/mark-sheet.js';
import type { Mark } from '../marks/mark-sheet.js';
import { capitalised, describePoints, describeSkipped, evidenceFor, safeLines } from './words.js';

const ABOUT_RUNS =
  'Your program was run by Parlor, a checker, which made up the input. Where a fault has numbered lines, type those into your program to see it again. If you have Parlor, give its command in your program’s folder.';

/** What one student is sent, as plain text. */
export function feedbackFor(mark: Mark, sheet: MarkSheet): string {
  const unused = describeSkipped(mark.skipped).map((line) => `  ${line}`);
  const parts = [
    `${mark.label}${mark.late ? ' (late)' : ''}\n${capitalised(sheet.title)}: ${describePoints(mark)}`,
    rowsOf(mark, sheet.rubric.points).join('\n'),
    ...evidenceFor(mark.checks, mark, sheet).map(
      ({ id, reason, evidence }) => `${id}: ${reason}\n${evidence}`,
    ),
    mark.checks.slice(1).some(({ evidence }) => evidence) ? ABOUT_RUNS : '',
    mark.notes.map((note) => `Note: ${note}`).join('\n'),
    unused.length > 0 ? ['Not used:', ...unused].join('\n') : '',
    `${sheet.notChecked}\nSeed: ${mark.seed}${mark.repeatable === false ? `\n${NOT_REPEATABLE}` : ''}`,
  ];
  return `${safeLines(parts.filter((part) => part !== '').join('\n\n'))}\n`;
}

function rowsOf({ checks }: Mark, points: Readonly<Record<string, number>>): string[] {
  const rows = checks.map((verdict) => {
    const { id, result } = verdict;
    const worth = points[id] ?? 0;
    const earned = { pass: worth, fail: 0, 'cannot-tell': '?' }[result];
    return [id, labelOf(verdict), `${earned} of ${worth}`, remarkOn(verdict)];
  });
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}
