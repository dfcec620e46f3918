// Adds a download to a folder of marks.
import { EXIT_CODE, Failure, quotePath } from '../console/failure.js';
import { chooseSeed } from '../console/seed.js';
import type { Computer } from './building/workshop.js';
import type { Download } from './download/open-download.js';
import { flagsInWords, type Exam } from './exam.js';
import { marksOf, type MarkSheet } from './marks/mark-sheet.js';
import type { Mark } from './marks/mark.js';
import { Records } from './marks/records.js';
import type { Rubric } from './marks/rubric.js';
import { withStems } from './marks/student.js';
import { describeChanges, warningsOnFolder } from './output/changes.js';
import type { OutFolder } from './output/out-folder.js';
import { writeFiles } from './output/write-files.js';
import { fillRoster, type Upload } from './roster/fill.js';
import { matchPeople } from './roster/match.js';
import type { Roster } from './roster/roster.js';
import type { Grading, Outcome } from './working/grade-student.js';
import { gradeStudents } from './working/grade-students.js';
import { findOwnAnswers } from './working/own-answers.js';
import { settingsFor } from './working/settings.js';

export interface Task extends Pick<Grading, 'exam' | 'scratchFolder' | 'examine'> {
  readonly download: Download;
  readonly roster: Roster | undefined;
  readonly computer: Computer;
}

export interface Graded {
  readonly sheet: MarkSheet;
  readonly outcomes: readonly Outcome[];
  readonly upload: Upload | undefined;
  readonly changes: readonly string[];
  readonly warnings: readonly string[];
}

/** Only those in the download are run. The files that it writes hold everyone in the folder. */
export async function gradeInto(out: OutFolder, task: Task): Promise<Graded> {
  const { download, roster, computer } = task;
  const title = task.exam.assignment.id;
  const records = await Records.open(out, title);
  const students = withStems(download.submissions, records.byStem);
  const given = students.map(({ stem }) => stem);
  const hasOthers = [...records.byStem.keys()].some((stem) => !given.includes(stem));
  const rubric = rubricFor(task.exam, records, hasOthers, out);
  const exam = { ...task.exam, rubric };
  const seed = chooseSeed(exam.flags.seed ?? records.lastRun?.seed);
  await records.begin({ assignment: title, seed, rubric });

  const outcomes = await gradeStudents(students, {
    ...task,
    exam,
    records,
    settings: settingsFor(exam, seed, computer),
    ownAnswers: findOwnAnswers(out.path, [...given, ...records.byStem.keys()]),
  });
  if (roster) await takeLateness(roster, marksOf(records.byStem, rubric), records);

  const marks = marksOf(records.byStem, rubric);
  const sheet = { title, seed, rubric, marks, strays: download.skipped };
  const upload = roster && fillRoster(roster, marks);
  const warnings = [
    ...warningsOnFolder(outcomes, sheet, records.byStem, flagsInWords(exam)),
    ...(upload?.warnings ?? []),
    ...(await writeFiles(sheet, out, upload)),
  ];
  return { sheet, outcomes, upload, changes: describeChanges(outcomes, sheet), warnings };
}

/** A folder keeps its points until `--rubric` gives others, or one late hand-in would change every mark. */
function rubricFor(exam: Exam, records: Records, hasOthers: boolean, out: OutFolder): Rubric {
  const kept = records.lastRun?.rubric;
  if (!kept || exam.flags.rubric !== undefined) return exam.rubric;
  const [were, are] = [kept, exam.rubric].map(({ points }) => Object.keys(points).join(', '));
  if (were === are) return { points: kept.points, expected: kept.expected ?? exam.rubric.expected };
  if (!hasOthers) return exam.rubric;
  throw new Failure(
    `Error: --out: ${quotePath(out.path)} holds marks for the checks ${were}, and this run has ${are}. Give the flags that it was graded with, or a --rubric for everyone.`,
    EXIT_CODE.badUsage,
  );
}

/** Some sites say who was late only in the gradebook. */
async function takeLateness(roster: Roster, marks: Mark[], records: Records): Promise<void> {
  for (const [{ stem }, [person]] of matchPeople(roster, marks)) {
    const record = records.byStem.get(stem);
    if (record && person?.isLate !== undefined)
      await records.update(stem, { ...record, isLate: person.isLate });
  }
}
