import { evidenceIn, labelOf, NOT_REPEATABLE, remarkOn } from '@parlor/checks';
import type { MarkSheet } from '../marks/mark-sheet.js';
import type { Mark } from '../marks/mark-sheet.js';
import { capitalised, describePoints, describeSkipped, safeLines } from './words.js';

/** What one student is sent, as plain text. */
export function feedbackFor(mark: Mark, { title, rubric, checks }: MarkSheet): string {
  const unused = describeSkipped(mark.skipped).map((line) => `  ${line}`);
  const failed = mark.checks.filter(({ result }) => result === 'fail').map(({ id }) => id);
  const unmet = checks.flatMap(({ id, tests }) => (failed.includes(id) ? `  ${id}: ${tests}` : []));
  const parts = [
    `${mark.label}${mark.late ? ' (late)' : ''}\n${capitalised(title)}: ${describePoints(mark)}`,
    rowsOf(mark, rubric.points).join('\n'),
    ...evidenceIn(mark.checks).map(({ id, reason, evidence }) => `${id}: ${reason}\n${evidence}`),
    unmet.length > 0 ? ['To pass:', ...unmet].join('\n') : '',
    mark.notes.map((note) => `Note: ${note}`).join('\n'),
    unused.length > 0 ? ['Not used:', ...unused].join('\n') : '',
    `Seed: ${mark.seed}${mark.repeatable === false ? `\n${NOT_REPEATABLE}` : ''}`,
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
