// Adds a download to a folder of marks.
import { LEAKS } from '@parlor/checks';
import { quotePath } from '@parlor/input';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../../../package.json' with { type: 'json' };
import { checksOf, MEMORY_CHECKS, type Assignment, type Rubric } from '../assignment.js';
import type { Computer } from '../build/builder.js';
import { marksOf, type Mark, type MarkSheet } from '../marks/mark-sheet.js';
import type { OutFolder } from '../marks/out-folder.js';
import { Records } from '../marks/records.js';
import { withStems } from '../marks/student.js';
import { matchPeople } from '../reports/match-people.js';
import { fillRoster, type Upload } from '../reports/upload.js';
import { writeFiles } from '../reports/write-files.js';
import type { Download } from '../submissions/open-download.js';
import type { Roster } from '../submissions/roster.js';
import { UsageError } from '../support/errors.js';
import { describeChanges, warningsOnFolder } from './changes.js';
import type { Grading, Outcome } from './grade-student.js';
import { gradeStudents } from './grade-students.js';
import { identifyInFormat1 } from './known-in-format-1.js';
import type { Listener, Options, Settings } from './options.js';

interface Task extends Pick<Grading, 'options' | 'listener' | 'scratchFolder' | 'examine'> {
  readonly download: Download;
  readonly roster: Roster | undefined;
  readonly computer: Computer;
}

export interface Graded {
  readonly sheet: MarkSheet;
  readonly outcomes: readonly Outcome[];
  readonly upload: Upload | undefined;
  /** What the run did to those whom the folder held already, a line each. */
  readonly changes: readonly string[];
  readonly warnings: readonly string[];
}

/** Only those in the download are run. The files that it writes hold everyone in the folder. */
export async function gradeInto(out: OutFolder, task: Task): Promise<Graded> {
  const { options, listener, download, roster } = task;
  const { assignment, timeout, commands, ownFlags } = options;
  const records = await Records.open(out, assignment, options.rubric);
  const rubric = rubricFor(options, records);
  const seed = options.seed ?? records.lastRun?.seed ?? options.seedIfNew;
  const settings: Settings = {
    ...{ version: manifest.version, assignment: assignment.id, expected: rubric.expected },
    ...{ seed, timeout, commands, ownFlags, ...task.computer },
  };
  await identifyInFormat1(download.submissions, records, settings, task.scratchFolder);
  const students = withStems(download.submissions, records.byStem);
  const stems = [...new Set([...students.map(({ stem }) => stem), ...records.byStem.keys()])];
  if (stems.length > students.length && !options.rubric)
    requireSameChecks(rubric, assignment, records, out);
  await records.begin({ assignment: assignment.id, seed, rubric });

  const ownAnswers = ownAnswersIn(out, stems, listener);
  const outcomes = await gradeStudents(students, {
    ...task,
    records,
    settings,
    rubric,
    ownAnswers,
  });
  if (roster) await takeLateness(roster, marksOf(records.byStem, rubric), records);

  const marks = marksOf(records.byStem, rubric);
  const { notChecked } = assignment.checker;
  const checks = checksOf(assignment).filter(({ id }) => id !== LEAKS.id || rubric.points[id]);
  const sheet = {
    title: assignment.id,
    seed,
    rubric,
    checks,
    notChecked,
    marks,
    strays: download.skipped,
  };
  const upload = roster && fillRoster(roster, marks);
  const warnings = [
    ...warningsOnFolder(outcomes, sheet, records.byStem, options.inWords),
    ...(upload?.warnings ?? []),
    ...(await writeFiles(sheet, out, upload)),
  ];
  return { sheet, outcomes, upload, changes: describeChanges(outcomes, sheet), warnings };
}

/** A folder keeps its points until it is given others, or one late hand-in would change every mark. */
function rubricFor({ rubric, assignment }: Options, { lastRun }: Records): Rubric {
  const [kept, usual] = [lastRun?.rubric, assignment.rubric];
  if (rubric || !kept || idsIn(kept, assignment) !== idsIn(usual, assignment))
    return rubric ?? usual;
  return { points: kept.points, expected: kept.expected ?? usual.expected };
}

function requireSameChecks(
  rubric: Rubric,
  assignment: Assignment,
  { lastRun }: Records,
  out: OutFolder,
): void {
  const [were, are] = [lastRun?.rubric ?? rubric, rubric].map((it) => idsIn(it, assignment));
  if (were === are) return;
  throw new UsageError(
    `--out: ${quotePath(out.path)} holds marks for the checks ${were}, and this run has ${are}. Give the flags that it was graded with, or a --rubric for everyone.`,
  );
}

function idsIn({ points }: Pick<Rubric, 'points'>, { newerChecks = [] }: Assignment): string {
  return Object.keys(points)
    .filter((id) => ![...newerChecks, ...MEMORY_CHECKS].includes(id))
    .join(', ');
}

/** The path of each student's own answers file, by stem. */
function ownAnswersIn(
  out: OutFolder,
  stems: readonly string[],
  { warn }: Listener,
): Map<string, string> {
  const folder = join(out.path, 'answers');
  const found = new Map<string, string>();
  const names = existsSync(folder) ? readdirSync(folder) : [];
  for (const name of names.filter((it) => !it.startsWith('.'))) {
    const wanted = name
      .normalize()
      .toLowerCase()
      .replace(/\.txt$/, '');
    const stem = stems.find((it) => `${it.toLowerCase()}.toml` === wanted);
    if (stem) found.set(stem, join(folder, name));
    else
      warn(
        `${quotePath(join(folder, name))} is nobody’s. Name it as the student’s feedback file is, but with .toml.`,
      );
  }
  return found;
}

/** Some sites say who was late only in the gradebook. */
async function takeLateness(roster: Roster, marks: Mark[], records: Records): Promise<void> {
  for (const [{ stem }, [person]] of matchPeople(roster, marks).matches) {
    const record = records.byStem.get(stem);
    if (record && person?.isLate !== undefined)
      await records.amend(stem, { ...record, isLate: person.isLate });
  }
}
