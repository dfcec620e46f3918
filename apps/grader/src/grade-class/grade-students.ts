import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import { buildResultOf, isFlawless, type Findings } from '../assignment.js';
import type { Student } from '../marks/student.js';
import { canSeeLoad } from '../run/fair-clock.js';
import { gradeStudent, type Grading, type Outcome } from './grade-student.js';

/** Grades several at once, and stores each one's record as soon as it is known. */
export async function gradeStudents(
  students: readonly Student[],
  grading: Grading,
): Promise<Outcome[]> {
  const { options, records, listener } = grading;
  const jobs = Math.min(options.jobs ?? availableParallelism(), students.length);
  const [outcomes, toRunAlone, failures]: [Outcome[], Student[], unknown[]] = [[], [], []];

  async function grade(student: Student, isAlone: boolean): Promise<void> {
    const outcome = await gradeStudent(student, grading);
    if (outcome.kind === 'graded') {
      // Where the clock cannot leave out the others' load, only a student who runs alone can be called hung.
      if (!isAlone && !canSeeLoad() && couldBeFromLoad(outcome.record))
        return void toRunAlone.push(student);
      await records.replace(outcome.stem, outcome.record, outcome.fingerprint);
    }
    if (outcome.kind === 'unchanged') await records.amend(outcome.stem, outcome.record);
    outcomes.push(outcome);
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

/** Load can spoil a run, but never makes a compiler find an error. */
function couldBeFromLoad(findings: Findings): boolean {
  return !isFlawless(findings) && buildResultOf(findings) !== 'fail';
}
