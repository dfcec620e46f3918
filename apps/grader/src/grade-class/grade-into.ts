// Adds a download to a folder of marks.
import { quotePath } from '@parlor/input';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import manifest from '../../../../package.json' with { type: 'json' };
import { MEMORY_CHECKS, type Assignment, type Part, type Rubric } from '../assignment.js';
import type { Computer } from '../build/builder.js';
import { partsAndChecksOf, worthOf } from '../marks/columns.js';
import { Decisions } from '../marks/decisions.js';
import { sheetOf } from '../marks/mark-sheet.js';
import type { MarkSheet } from '../marks/mark.js';
import type { OutFolder } from '../marks/out-folder.js';
import { Records } from '../marks/records.js';
import { withStems } from '../marks/student.js';
import { matchPeople } from '../reports/match-people.js';
import { writeFiles, type Written } from '../reports/write-files.js';
import type { Download } from '../submissions/open-download.js';
import type { Roster } from '../submissions/roster.js';
import { UsageError, type GradingError } from '../support/errors.js';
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

export interface Graded extends Omit<Written, 'notices'> {
  readonly sheet: MarkSheet;
  readonly outcomes: readonly Outcome[];
  /** What the run did to those whom the folder held already, a line each. */
  readonly changes: readonly string[];
}

/** Only those in the download are run. The files that it writes hold everyone in the folder. */
export async function gradeInto(out: OutFolder, task: Task): Promise<Graded> {
  const { options, listener, download, roster } = task;
  const { assignment, timeout, commands, ownFlags } = options;
  const records = await Records.open(out, assignment, options.rubric);
  const rubric = rubricFor(options, records);
  const seed = options.seed ?? records.lastRun?.seed ?? options.seedIfNew;
  const settings: Settings = {
    version: manifest.version,
    assignment: assignment.id,
    expected: rubric.expected,
    seed,
    timeout,
    commands,
    ownFlags,
    ...task.computer,
  };
  await identifyInFormat1(download.submissions, records, settings, task.scratchFolder);
  const students = withStems(download.submissions, records.register, roster);
  const stems = [...new Set([...students.map(({ stem }) => stem), ...records.byStem.keys()])];
  // Other flags bring the assignment's points for them, which must replace nobody's own, and reach everyone.
  if (!options.rubric && (stems.length > students.length || !records.lastRun?.hasUsualRubric))
    requireSameChecks(rubric, assignment, records, out);
  const run = {
    seed,
    rubric,
    strays: download.skipped,
    hasUsualRubric: isDeepStrictEqual(rubric, assignment.rubric),
    formerColumns: formerColumnsOf(records),
    switches: ownFlags.flatMap(({ name, value }) => (value === true ? name : [])),
  };
  // A fault in by-hand.csv stops the run here, before it has changed anything.
  await Decisions.change(out, { ...run, stems }, (held) => held.noteChangedMaximums());
  await records.noteRun({ ...run, assignment: assignment.id, isUnfinished: true });

  const outcomes = await gradeStudents(students, {
    ...task,
    out,
    records,
    settings,
    rubric,
    ownAnswers: ownAnswersIn(out, stems, listener),
    decidedOf: (stem) => new Decisions(out, { ...run, stems }).on(stem),
  });
  await records.keepRegister();
  if (roster) await takeLateness(roster, records, listener);
  await (roster ? out.keep('roster', roster.source) : out.forget('roster'));
  await records.noteRun({ ...run, assignment: assignment.id, isUnfinished: false });

  const decisions = await Decisions.change(out, { ...run, stems }, async (held) => {
    // Excel keeps others from writing a file that it has open, which need not stop the marks.
    await held.complete().catch((error: GradingError) => listener.warn(error.message));
    return held;
  });
  const sheet = sheetOf({ ...run, assignment }, records.byStem, decisions);
  const written = await writeFiles(sheet, out, roster);
  const warnings = [
    ...warningsOnFolder(outcomes, sheet, records.byStem, options.inWords),
    ...decisions.warnings,
    ...written.warnings,
    ...written.notices,
  ];
  return { ...written, sheet, outcomes, changes: describeChanges(outcomes, sheet), warnings };
}

function formerColumnsOf({ lastRun }: Records): Part[] {
  const last = lastRun?.rubric ? partsAndChecksOf(lastRun.rubric) : [];
  const older = lastRun?.formerColumns.filter(({ name }) => !worthOf(name, last)) ?? [];
  return [...older, ...last];
}

/** A folder keeps its points until it is given others, or one late hand-in would change every mark. */
function rubricFor({ rubric, assignment }: Options, { lastRun }: Records): Rubric {
  const [kept, usual] = [lastRun?.rubric, assignment.rubric];
  if (rubric || !kept || idsIn(kept, assignment) !== idsIn(usual, assignment))
    return rubric ?? usual;
  return { ...kept, expected: kept.expected ?? usual.expected };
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

/** Some sites say who was late only in the gradebook. A group is late if all its members are. */
async function takeLateness(roster: Roster, records: Records, { warn }: Listener): Promise<void> {
  const authors = Array.from(records.byStem, ([stem, record]) => ({
    ...record.author,
    stem,
    record,
  }));
  for (const [{ name, stem, record }, people] of matchPeople(roster, authors).matches) {
    const late = people.filter(({ isLate }) => isLate);
    if (people.some(({ isLate }) => isLate !== undefined))
      await records.amend(stem, { ...record, isLate: late.length === people.length });
    if (late.length > 0 && late.length < people.length)
      warn(
        `${name} counts as on time, as the roster has only some of its members late: ${late.map((it) => it.name).join('; ')}.`,
      );
  }
}
