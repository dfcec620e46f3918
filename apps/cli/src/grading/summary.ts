import {
  BY_HAND,
  describeSkipped,
  FILES,
  groupBy,
  needsPerson,
  reasonOf,
  type Graded,
  type Mark,
} from '@parlor/grader';
import { escapeUnsafe, listWords, quote } from '@parlor/input';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { cell } from '../console/terminal/cell.js';

/** What the terminal shows of a class. */
export function summaryOf(graded: Graded, out: string): string {
  const { sheet, outcomes, changes, upload, names } = graded;
  const { seed, marks, strays } = sheet;
  const kept = outcomes.filter(({ kind }) => kind === 'unchanged').length;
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
  const paths = names.map((name) => join(out, name));
  return [
    `Seed: ${seed}`,
    ...tableOf(marks, sheet.rubric.byHand.length > 0),
    ...section('For a person to look at:', doubts),
    ...section('Not used:', unused),
    ...section('Since the last run:', changes.map(escapeUnsafe)),
    '',
    `Marked ${marks.length - blank.length} of ${marks.length}.${kept > 0 ? ` ${kept} had not changed, and did not run again.` : ''}`,
    ...(upload ? [describeUpload(upload)] : []),
    `Wrote ${listWords(paths, 'and')}.`,
    ...(blank.length > 0
      ? [`To mark the rest, give the folder to "parlor review", or fill in ${join(out, BY_HAND)}.`]
      : []),
  ].join('\n');
}

function tableOf(marks: readonly Mark[], showsChecks: boolean): string[] {
  const said = ({ points, outOf }: Mark['checked']): string =>
    points === null ? '?' : `${points} of ${outOf}`;
  const rows = marks.map((mark) => ({
    name: mark.label + (mark.late ? ' (late)' : ''),
    points: said(mark),
    checks: said(mark.checked),
    failed: mark.checks.flatMap(({ id, result }) => (result === 'fail' ? id : [])).join(', '),
  }));
  const table = [
    { name: 'Student', points: 'Points', checks: 'Checks', failed: 'Failed' },
    ...rows,
  ];
  const [nameWidth = 0, pointsWidth = 0, checksWidth = 0] = (
    ['name', 'points', 'checks'] as const
  ).map((column) => Math.max(...table.map((row) => stringWidth(row[column]))));
  return table.map(({ name, points, checks, failed }) => {
    const totals = [
      points.padStart(pointsWidth),
      ...(showsChecks ? [checks.padStart(checksWidth)] : []),
    ];
    return [cell(name, nameWidth), ...totals, failed].join('  ').trimEnd();
  });
}

function describeUpload({ count, title }: NonNullable<Graded['upload']>): string {
  return `${FILES.upload} has ${count || 'no'} ${count === 1 ? 'mark' : 'marks'} under ${quote(title)}.`;
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
}
