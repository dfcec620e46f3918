import { listWords, quote } from '@parlor/input';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { cell } from '../../console/terminal/cell.js';
import { groupBy } from '../group-by.js';
import type { MarkSheet } from '../marks/mark-sheet.js';
import { describeSkipped, nameOf, reasonOf } from './words.js';
import { FILES } from './write-files.js';

interface Run {
  readonly out: string;
  /** How many students did not have to be run again. */
  readonly kept: number;
  /** The title in the roster that takes the marks, if there is a roster. */
  readonly column: string | undefined;
}

/** What the terminal shows of a class. */
export function summaryOf(sheet: MarkSheet, { out, kept, column }: Run): string[] {
  const hasRoster = column !== undefined;
  const rows = Array.from(sheet, (mark) => ({
    name: nameOf(mark) + (mark.late ? ' (late)' : ''),
    points: mark.points === null ? '' : `${mark.points} of ${mark.outOf}`,
    failed: mark.checks.flatMap(({ id, result }) => (result === 'fail' ? id : [])).join(', '),
    doubt: mark.points === null ? reasonOf(mark) : undefined,
  }));
  const table = [{ name: 'Student', points: 'Points', failed: 'Failed' }, ...rows];
  const nameWidth = Math.max(...table.map(({ name }) => stringWidth(name)));
  const pointsWidth = Math.max(...table.map(({ points }) => points.length));

  const blank = rows.filter(({ doubt }) => doubt !== undefined);
  const doubts = groupBy(blank, ({ doubt }) => doubt).map(
    ([doubt, same]) => `${same.map(({ name }) => name).join(', ')}: ${doubt}`,
  );
  const ownUnused = Array.from(sheet, ({ skipped }) => skipped.length).reduce(
    (sum, count) => sum + count,
  );
  const unused = [
    ...describeSkipped(sheet.strays),
    ...(ownUnused > 0
      ? [`${ownUnused} of the students’ files or folders, such as binaries. The report lists each.`]
      : []),
  ];
  const files = [FILES.grades, ...(hasRoster ? [FILES.upload] : []), FILES.feedback, FILES.report];
  return [
    `Seed: ${sheet.heading.seed}`,
    ...table.map(({ name, points, failed }) =>
      `${cell(name, nameWidth)}  ${(points || '?').padStart(pointsWidth)}  ${failed}`.trimEnd(),
    ),
    ...section('For a person to look at:', doubts),
    ...section('Not used:', unused),
    '',
    `Marked ${rows.length - blank.length} of ${rows.length}.${kept > 0 ? ` ${kept} had not changed, and did not run again.` : ''}`,
    ...(hasRoster ? [`In ${FILES.upload}, the marks are under ${quote(column)}.`] : []),
    `Wrote ${listWords(
      files.map((name) => join(out, name)),
      'and',
    )}.`,
  ];
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
}
