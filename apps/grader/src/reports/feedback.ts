import { labelOf, NOT_REPEATABLE, remarkOn } from '@parlor/checks';
import { BUILD } from '../assignment.js';
import { overruledOf, partsOf, type ScoreItem, type Mark, type MarkSheet } from '../marks/mark.js';
import {
  capitalised,
  describeRemark,
  describeSkipped,
  evidenceFor,
  adjustmentsOf,
  describePoints,
  safeLines,
} from './words.js';

const ABOUT_RUNS =
  'Your program was run by Parlor, a checker, which made up the input. Where a fault has numbered lines, type those into your program to see it again. If you have Parlor, give its command in your program’s folder.';

/** What one student is sent, as plain text. */
export function feedbackFor(mark: Mark, sheet: MarkSheet): string {
  const unused = describeSkipped(mark.skipped).map((line) => `  ${line}`);
  // A person who gives a check all its points has found no fault in what it shows.
  const forgiven = overruledOf(mark).filter(({ points, worth }) => worth > 0 && points === worth);
  const shown = mark.checks.filter(({ id }) => !forgiven.some(({ name }) => name === id));
  const parts = [
    `${mark.label}${mark.late ? ' (late)' : ''}\n${capitalised(sheet.title)}: ${describePoints(mark)}`,
    aligned([...checkRowsOf(mark), ...partsOf(mark).map(partRowOf)]),
    adjustmentsOf(mark, sheet).join('\n'),
    mark.comment && `From your grader:\n${mark.comment}`,
    ...mark.remarks.map((remark) => describeRemark(remark, mark)),
    ...evidenceFor(shown, mark, sheet).map(
      ({ id, reason, evidence }) => `${id}: ${reason}\n${evidence}`,
    ),
    shown.some(({ id, evidence }) => id !== BUILD.id && evidence) ? ABOUT_RUNS : '',
    mark.notes.map((note) => `Note: ${note}`).join('\n'),
    unused.length > 0 ? ['Not used:', ...unused].join('\n') : '',
    `${sheet.notChecked}\nSeed: ${mark.seed}${mark.repeatable === false ? `\n${NOT_REPEATABLE}` : ''}`,
  ];
  return `${safeLines(parts.filter((part) => part !== '').join('\n\n'))}\n`;
}

function checkRowsOf(mark: Mark): string[][] {
  const [{ checks, items }, overruled] = [mark, overruledOf(mark)];
  const ids = new Set([...checks.map(({ id }) => id), ...overruled.map(({ name }) => name)]);
  return [...ids].map((id) => {
    const [item, verdict] = [items.find((it) => it.name === id), checks.find((it) => it.id === id)];
    const earned = item ? earnedOn(item) : '0 of 0';
    return verdict && item?.kind !== 'overruled check'
      ? [id, labelOf(verdict), earned, remarkOn(verdict)]
      : [id, 'by hand', earned, 'Your grader has marked this in the checker’s place.'];
  });
}

function partRowOf(part: ScoreItem): string[] {
  return [
    part.name,
    'by hand',
    earnedOn(part),
    part.points === null ? 'A person will mark this.' : '',
  ];
}

function earnedOn({ points, worth }: ScoreItem): string {
  return `${points ?? '?'} of ${worth}`;
}

function aligned(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lineOf = (row: readonly string[]): string =>
    row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ');
  return rows.map((row) => lineOf(row).trimEnd()).join('\n');
}
