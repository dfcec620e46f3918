import {
  describeSkipped,
  FILES,
  groupBy,
  needsPerson,
  reasonOf,
  type Graded,
} from '@parlor/grader';
import { escapeUnsafe, listWords, quote } from '@parlor/input';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { cell } from '../console/terminal/cell.js';

/** What the terminal shows of a class. */
export function summaryOf({ sheet, outcomes, changes, upload }: Graded, out: string): string {
  const { seed, marks, strays } = sheet;
  const kept = outcomes.filter(({ kind }) => kind === 'unchanged').length;
  const rows = marks.map(({ label, late, points, outOf, checks }) => ({
    name: label + (late ? ' (late)' : ''),
    points: points === null ? '?' : `${points} of ${outOf}`,
    failed: checks.flatMap(({ id, result }) => (result === 'fail' ? id : [])).join(', '),
  }));
  const table = [{ name: 'Student', points: 'Points', failed: 'Failed' }, ...rows];
  const nameWidth = Math.max(...table.map(({ name }) => stringWidth(name)));
  const pointsWidth = Math.max(...table.map(({ points }) => points.length));

  const blank = marks.filter(({ points }) => points === null);
  const doubts = groupBy(marks.filter(needsPerson), reasonOf).map(
    ([doubt, same]) => `${same.map(({ label }) => label).join(', ')}: ${doubt}`,
  );
  const ownUnused = marks.flatMap(({ skipped }) => skipped).length;
  const unused = [
    ...describeSkipped(strays),
    ...(ownUnused > 0
      ? [`${ownUnused} of the students’ files or folders, such as binaries. The report lists each.`]
      : []),
  ];
  const files = [FILES.grades, ...(upload ? [FILES.upload] : []), FILES.feedback, FILES.report];
  const paths = files.map((name) => join(out, name));
  return [
    `Seed: ${seed}`,
    ...table.map(({ name, points, failed }) =>
      `${cell(name, nameWidth)}  ${points.padStart(pointsWidth)}  ${failed}`.trimEnd(),
    ),
    ...section('For a person to look at:', doubts),
    ...section('Not used:', unused),
    ...section('Since the last run:', changes.map(escapeUnsafe)),
    '',
    `Marked ${marks.length - blank.length} of ${marks.length}.${kept > 0 ? ` ${kept} had not changed, and did not run again.` : ''}`,
    ...(upload ? [describeUpload(upload)] : []),
    `Wrote ${listWords(paths, 'and')}.`,
  ].join('\n');
}

function describeUpload({ count, title }: NonNullable<Graded['upload']>): string {
  return `${FILES.upload} has ${count || 'no'} ${count === 1 ? 'mark' : 'marks'} under ${quote(title)}.`;
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
}
