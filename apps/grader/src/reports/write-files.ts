import type { MarkSheet } from '../marks/mark.js';
import type { OutFolder } from '../marks/out-folder.js';
import type { Roster } from '../submissions/roster.js';
import { zipFeedback, type Packed } from './feedback-zip.js';
import { feedbackFor } from './feedback.js';
import { gradesOf } from './grades.js';
import { reportPage } from './page/report.js';
import { fillRoster, type Upload } from './upload.js';

export const FILES = {
  grades: 'grades.csv',
  upload: 'upload.csv',
  feedback: 'feedback/',
  feedbackZip: 'feedback.zip',
  report: 'report.html',
} as const;

export interface Written {
  /** Those of `FILES` that the folder now has. */
  readonly names: readonly string[];
  readonly upload: Upload | undefined;
  /** What the course site will not get. */
  readonly warnings: readonly string[];
  /** What has been moved or removed. */
  readonly notices: readonly string[];
}

/** Writes all that follows from the marks into the folder of `--out`. */
export async function writeFiles(
  sheet: MarkSheet,
  out: OutFolder,
  roster: Roster | undefined,
  packed: Packed = new Map(),
): Promise<Written> {
  const feedback = new Map(sheet.marks.map((mark) => [mark, feedbackFor(mark, sheet)]));
  const upload = roster && fillRoster(roster, sheet.marks);
  const zip = await zipFeedback(feedback, roster, packed);
  const blank = sheet.marks.filter(({ points }) => points === null).length;
  const unready = `${blank} ${blank === 1 ? 'has' : 'have'} no mark yet, and their feedback says so. Mark them before you upload.`;
  const aboutSite = [
    ...(upload?.warnings ?? []),
    ...zip.warnings,
    ...(blank > 0 && (upload ?? zip.bytes) ? [unready] : []),
  ];

  const files = new Map<string, string | Uint8Array>([[FILES.grades, gradesOf(sheet)]]);
  if (upload) files.set(FILES.upload, upload.text);
  for (const [{ stem }, text] of feedback) files.set(`${FILES.feedback}${stem}.txt`, text);
  if (zip.bytes) files.set(FILES.feedbackZip, zip.bytes);
  files.set(FILES.report, reportPage(sheet, aboutSite));

  const hadUpload = out.read(FILES.upload) !== undefined;
  await out.publish(files, (name) => /^(upload\.csv|feedback(\.zip|\/[^/\\]+\.txt))$/.test(name));
  const gone = `${FILES.upload} is gone, as its marks may be out of date. Give --roster to write it again.`;
  const isGone = hadUpload && out.read(FILES.upload) === undefined;
  return {
    names: Object.values(FILES).filter((name) => name === FILES.feedback || files.has(name)),
    upload,
    warnings: aboutSite,
    notices: [...(isGone ? [gone] : []), ...out.notices],
  };
}
