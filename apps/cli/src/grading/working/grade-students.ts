import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import { Failure } from '../../console/failure.js';
import { ProgressBar } from '../../console/simulating/progress-bar.js';
import type { Findings } from '../assignment.js';
import { unpack, type Unpacked } from '../download/unpack.js';
import { loadAnswers, type Exam } from '../exam.js';
import { buildCheck, buildResultOf, cannotTell, isFlawless } from '../marks/mark.js';
import type { Records, StudentRecord } from '../marks/records.js';
import type { Student } from '../marks/student.js';
import { isDocument } from '../paths.js';
import { canSeeLoad } from '../running/fair-clock.js';
import { withScratch, type Scratch } from '../scratch.js';
import type { Settings } from './job.js';
import { fingerprintOf } from './settings.js';
import { inWorker } from './worker.js';

/** All that grading a student takes. */
export interface Grading {
  readonly exam: Exam;
  readonly settings: Settings;
  readonly records: Records;
  readonly ownAnswers: ReadonlyMap<Student, string>;
  readonly worker: URL;
}

/** Leaves a record of each student. Gives how many had one that still held. */
export async function gradeStudents(
  students: readonly Student[],
  grading: Grading,
): Promise<number> {
  const jobs = Math.min(grading.exam.flags.jobs ?? availableParallelism(), students.length);
  const bar = new ProgressBar(students.length);
  const doubted: Student[] = [];
  let [done, kept] = [0, 0];

  async function grade(student: Student, isAlone: boolean): Promise<void> {
    const before = grading.records.find(student.stem);
    const record = await withScratch((scratch) => recordOf(student, before, scratch, grading));
    const isNew = record !== before;
    // Where the clock cannot leave out the others' load, only a student who runs alone can be called hung.
    if (isNew && !isAlone && !canSeeLoad() && couldBeFromLoad(record)) {
      doubted.push(student);
      return;
    }
    if (isNew) grading.records.put(student.stem, record);
    else kept++;
    bar.show(++done);
  }

  const tellHowToGoOn = (): void => {
    if (done > 0)
      process.stderr.write(
        `\n${done} of ${students.length} are graded. The same command goes on from there.\n`,
      );
  };
  process.once('exit', tellHowToGoOn);
  try {
    bar.show(0);
    await pMap(students, (student) => grade(student, jobs === 1), { concurrency: jobs });
    for (const student of doubted) await grade(student, true);
  } finally {
    process.off('exit', tellHowToGoOn);
    bar.clear();
  }
  return kept;
}

/** Load can spoil a run, but never makes a compiler find an error. */
function couldBeFromLoad(findings: Findings): boolean {
  return !isFlawless(findings) && buildResultOf(findings) !== 'fail';
}

async function recordOf(
  student: Student,
  before: StudentRecord | undefined,
  scratch: Scratch,
  { exam, settings, ownAnswers, worker }: Grading,
): Promise<StudentRecord> {
  const unpacked = await unpack(student, scratch.copy);
  const { copy, refusal } = unpacked;
  const skipped = copy.unused.map(({ path, reason }) => ({ path, reason }));
  const answers = await answersFor(ownAnswers.get(student), exam);
  if (refusal !== undefined) return { ...cannotTell(refusal), skipped, fingerprint: null };
  if (answers instanceof Failure)
    return {
      ...cannotTell('The grader’s answers file for it has a fault.', answers.message),
      skipped,
      fingerprint: null,
    };

  const fingerprint = fingerprintOf(exam, settings, copy.digest, answers);
  if (before?.fingerprint === fingerprint) return before;
  const found = await inWorker(worker, { ...settings, scratch, files: copy.files, answers });
  // What kept it from being built may have been mended on this computer by the next run.
  const isSettled = buildResultOf(found) !== 'cannot-tell';
  return {
    ...inDoubtIfPartial(found, unpacked),
    skipped,
    fingerprint: isSettled ? fingerprint : null,
  };
}

async function answersFor(
  ownPath: string | undefined,
  exam: Exam,
): Promise<Uint8Array[] | Failure> {
  try {
    const own = ownPath === undefined ? undefined : await loadAnswers(ownPath, exam.examiner);
    return [own, exam.answers].filter((bytes) => bytes !== undefined);
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

/** A fault that shows without all the code that was handed in proves nothing. */
function inDoubtIfPartial(findings: Findings, { copy }: Unpacked): Findings {
  const [build, ...others] = findings.checks;
  const refused = copy.unused.filter(({ kind }) => kind === 'refused');
  const missing = refused.find(({ path }) => others.length === 0 || !isDocument(path));
  if (!missing || !build || isFlawless(findings)) return findings;
  const name = missing.path.split('/').at(-1) ?? '';
  const without =
    copy.files.length > 0 ? ` Without it: ${build.reason || 'It does not pass every check.'}` : '';
  const reason = `${name} was not used. ${missing.reason}${without}`;
  return { ...findings, checks: [buildCheck('cannot-tell', reason, build.evidence), ...others] };
}
