import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import { buildResultOf, isFlawless, type Findings } from '../assignment.js';
import type { Student } from '../marks/student.js';
import { canSeeLoad } from '../run/fair-clock.js';
import { gradeStudent, type Grading, type Outcome } from './grade-student.js';
import { keepRuns, keepWork } from './keep-work.js';

/** Grades several at once, and stores each one's record as soon as it is known. */
export async function gradeStudents(
  students: readonly Student[],
  grading: Grading,
): Promise<Outcome[]> {
  const { options, listener } = grading;
  const jobs = Math.min(options.jobs ?? availableParallelism(), students.length);
  const [outcomes, toRunAlone, failures]: [Outcome[], Student[], unknown[]] = [[], [], []];

  async function grade(student: Student, isAlone: boolean): Promise<void> {
    const outcome = await gradeStudent(student, grading);
    // Where the clock cannot leave out the others' load, only a student who runs alone can be called hung.
    if (outcome.kind === 'graded' && !isAlone && !canSeeLoad() && couldBeFromLoad(outcome.record))
      return void toRunAlone.push(student);
    await store(outcome, student, grading);
    // A class's runs would not all fit in memory.
    outcomes.push(outcome.kind === 'graded' ? { ...outcome, runs: [] } : outcome);
    listener.onProgress(outcomes.length, students.length);
  }

  // Those who have begun still finish after a failure, so that none writes once the folder is unlocked.
  async function tryToGrade(student: Student): Promise<void> {
    if (failures.length === 0) await grade(student, jobs === 1).catch((it) => failures.push(it));
  }

  listener.onProgress(0, students.length);
  await pMap(students, tryToGrade, { concurrency: jobs });
  if (failures.length > 0) throw failures[0];
  for (const student of toRunAlone) await grade(student, true);
  return outcomes;
}

async function store(outcome: Outcome, student: Student, { out, records }: Grading): Promise<void> {
  if (outcome.kind !== 'graded' && outcome.kind !== 'unchanged') return;
  const { stem, record } = outcome;
  if (outcome.kind === 'graded') await records.distrust(stem);
  await keepWork(out, student, record.handIns.current ?? '');
  if (outcome.kind === 'unchanged') return records.amend(stem, record);
  await keepRuns(out, stem, outcome.runs);
  await records.amend(stem, record);
  await records.vouchFor(stem, outcome.fingerprint);
}

/** Load can spoil a run, but never makes a compiler find an error. */
function couldBeFromLoad(findings: Findings): boolean {
  return !isFlawless(findings) && buildResultOf(findings) !== 'fail';
}
