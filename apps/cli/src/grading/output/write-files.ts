import { writeTable } from '@parlor/delimited';
import { escapeUnsafe } from '@parlor/input';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { quotePath } from '../../console/failure.js';
import type { MarkSheet } from '../marks/mark-sheet.js';
import { fillRoster } from '../roster/fill.js';
import type { Roster } from '../roster/roster.js';
import { feedbackFor } from './feedback.js';
import type { OutFolder } from './out-folder.js';
import { reportPage } from './report-page.js';
import { reasonOf } from './words.js';

export const FILES = {
  grades: 'grades.csv',
  upload: 'upload.csv',
  feedback: 'feedback/',
  report: 'report.html',
} as const;

/** Fills the folder of `--out`. Gives what the grader should be warned of. */
export function writeFiles(sheet: MarkSheet, out: OutFolder, roster: Roster | undefined): string[] {
  const filled = roster && fillRoster(roster, sheet);
  const warnings = filled?.warnings ?? [];
  out.write(FILES.grades, gradesOf(sheet));
  if (filled) out.write(FILES.upload, [filled.text]);
  for (const mark of sheet)
    out.write(`${FILES.feedback}${mark.stem}.txt`, [feedbackFor(mark, sheet)]);
  out.write(FILES.report, reportPage(sheet, warnings));
  const hasUpload = (): boolean => existsSync(join(out.path, FILES.upload));
  const hadUpload = hasUpload();
  out.finish((name) => name === FILES.upload || /^feedback\/[^/\\]+\.txt$/.test(name));
  const moved = out.setAside.map(
    ({ name, to }) =>
      `${quotePath(join(out.path, name))} was not as Parlor had left it, so it is kept as ${quotePath(to)}.`,
  );
  const stale =
    hadUpload && !hasUpload()
      ? [
          `${FILES.upload} is gone, as its marks may be out of date. Give --roster to write it again.`,
        ]
      : [];
  return [...warnings, ...stale, ...moved];
}

function* gradesOf(sheet: MarkSheet): Generator<string, void, void> {
  const ids = sheet.checkIds;
  yield writeTable([['student', 'id', 'late', 'points', 'out of', ...ids, 'reason', 'notes']]);
  for (const mark of sheet) {
    const { name, id, late, points, outOf, checks, notes } = mark;
    const results = ids.map((id) => checks.find((check) => check.id === id)?.result ?? '');
    const who = [escapeUnsafe(name), id ?? '', late ? 'yes' : 'no'];
    const why = [reasonOf(mark), escapeUnsafe(notes.join(' | '))];
    yield writeTable([[...who, points ?? '', outOf, ...results, ...why]], { isStart: false });
  }
}
