import { labelOf, type Verdict } from '@parlor/checks';
import { writeTable } from '@parlor/delimited';
import { escapeUnsafe } from '@parlor/input';
import { join } from 'node:path';
import { quotePath } from '@parlor/input';
import type { MarkSheet } from '../marks/mark-sheet.js';
import type { Upload } from './upload.js';
import { feedbackFor } from './feedback.js';
import type { OutFolder } from '../marks/out-folder.js';
import { reportPage } from './report-page.js';
import { reasonOf } from './words.js';

export const FILES = {
  grades: 'grades.csv',
  upload: 'upload.csv',
  feedback: 'feedback/',
  report: 'report.html',
} as const;

/** Fills the folder of `--out`. Gives what the grader should be warned of. */
export async function writeFiles(
  sheet: MarkSheet,
  out: OutFolder,
  upload: Upload | undefined,
): Promise<string[]> {
  const files = new Map<string, string>([[FILES.grades, gradesOf(sheet)]]);
  if (upload) files.set(FILES.upload, upload.text);
  for (const mark of sheet.marks)
    files.set(`${FILES.feedback}${mark.stem}.txt`, feedbackFor(mark, sheet));
  files.set(FILES.report, reportPage(sheet, upload?.warnings ?? []));

  const hadUpload = out.read(FILES.upload) !== undefined;
  const setAside = await out.publish(
    files,
    (name) => name === FILES.upload || /^feedback\/[^/\\]+\.txt$/.test(name),
  );
  const moved = setAside.map(
    ({ name, to }) =>
      `${quotePath(join(out.path, name))} was not as Parlor had left it, so it is kept as ${quotePath(to)}.`,
  );
  const gone = `${FILES.upload} is gone, as its marks may be out of date. Give --roster to write it again.`;
  return hadUpload && out.read(FILES.upload) === undefined ? [gone, ...moved] : moved;
}

function gradesOf({ rubric, marks }: MarkSheet): string {
  const ids = Object.keys(rubric.points);
  const rows = marks.map((mark) => {
    const { name, id, late, points, outOf, checks, notes } = mark;
    const results = ids.map((id) => resultIn(checks.find((check) => check.id === id)));
    const who = [escapeUnsafe(name), id ?? '', late ? 'yes' : 'no'];
    const why = [reasonOf(mark), escapeUnsafe(notes.join(' | '))];
    return [...who, points ?? '', outOf, ...results, ...why];
  });
  const headings = ['student', 'id', 'late', 'points', 'out of', ...ids, 'reason', 'notes'];
  return writeTable([headings, ...rows]);
}

function resultIn(verdict: Verdict | undefined): string {
  return verdict?.result === 'pass' ? labelOf(verdict) : (verdict?.result ?? '');
}
