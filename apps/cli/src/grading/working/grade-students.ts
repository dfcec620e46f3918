import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import { ProgressBar } from '../../console/simulating/progress-bar.js';
import type { Findings } from '../assignment.js';
import { buildResultOf, isFlawless } from '../marks/mark.js';
import type { Student } from '../marks/student.js';
import { canSeeLoad } from '../running/fair-clock.js';
import { gradeStudent, type Grading, type Outcome } from './grade-student.js';

/** Grades several at once, and stores each one's record as soon as it is known. */
export async function gradeStudents(
  students: readonly Student[],
  grading: Grading,
): Promise<Outcome[]> {
  const jobs = Math.min(grading.exam.flags.jobs ?? availableParallelism(), students.length);
  const bar = new ProgressBar(students.length);
  const doubted: Student[] = [];
  const outcomes: Outcome[] = [];

  async function grade(student: Student, isAlone: boolean): Promise<void> {
    const outcome = await gradeStudent(student, grading);
    const { stem, record, hasRun, fingerprint = null } = outcome;
    // Where the clock cannot leave out the others' load, only a student who runs alone can be called hung.
    if (record && hasRun && !isAlone && !canSeeLoad() && couldBeFromLoad(record)) {
      doubted.push(student);
      return;
    }
    if (record && hasRun) await grading.records.put(stem, record, fingerprint);
    else if (record) await grading.records.update(stem, record);
    bar.show(outcomes.push(outcome));
  }

  const tellHowToGoOn = (): void => {
    if (outcomes.length > 0)
      process.stderr.write(
        `\n${outcomes.length} of ${students.length} are graded. The same command goes on from there.\n`,
      );
  };
  process.once('exit', tellHowToGoOn);
  try {
    bar.show(0);
    const failures: unknown[] = [];
    // Those who have begun still finish after a failure, so that none writes once the folder is unlocked.
    const tryToGrade = async (student: Student): Promise<void> => {
      if (failures.length === 0) await grade(student, jobs === 1).catch((it) => failures.push(it));
    };
    await pMap(students, tryToGrade, { concurrency: jobs });
    if (failures.length > 0) throw failures[0];
    for (const student of doubted) await grade(student, true);
  } finally {
    process.off('exit', tellHowToGoOn);
    bar.clear();
  }
  return outcomes;
}

/** Load can spoil a run, but never makes a compiler find an error. */
function couldBeFromLoad(findings: Findings): boolean {
  return !isFlawless(findings) && buildResultOf(findings) !== 'fail';
}
