import { Failure } from '../../console/failure.js';
import type { Findings } from '../assignment.js';
import { unpack, type Unpacked } from '../download/unpack.js';
import { flagsInWords, loadAnswers, type Exam } from '../exam.js';
import { digestInFormat1 } from '../marks/format-1.js';
import { digestOf, standingOf, withCurrent, type Standing } from '../marks/hand-ins.js';
import { buildCheck, buildResultOf, cannotTell, isFlawless } from '../marks/mark.js';
import type { StudentRecord } from '../marks/record.js';
import type { Records } from '../marks/records.js';
import type { Student } from '../marks/student.js';
import { isDocument } from '../paths.js';
import { withScratch, type Scratch } from '../scratch.js';
import type { Job, Settings } from './job.js';
import { fingerprintOf } from './settings.js';

/** All that grading a student takes. */
export interface Grading {
  readonly exam: Exam;
  readonly settings: Settings;
  readonly records: Records;
  /** The path of each student's own answers file, by stem. */
  readonly ownAnswers: ReadonlyMap<string, string>;
  readonly scratchFolder: string;
  readonly examine: (job: Job) => Promise<Findings>;
}

/** What came of one hand-in. */
export interface Outcome {
  readonly stem: string;
  readonly standing: Standing;
  readonly before: StudentRecord | undefined;
  readonly hasRun: boolean;
  /** What to store, unless the record must stay as it is. */
  readonly record?: StudentRecord;
  readonly fingerprint?: string | null;
  /** Why work that has a result could not be graded again. */
  readonly obstacle?: string;
}

/** What is in a hand-in. */
interface Found extends Findings, Pick<StudentRecord, 'skipped'> {
  /** None if it must be graded again anyway. */
  readonly fingerprint: string | null;
  readonly hasRun: boolean;
}

/** Works out what a hand-in should do to its student's record, and stores nothing. */
export async function gradeStudent(student: Student, grading: Grading): Promise<Outcome> {
  const { stem, name, id, site, fileId } = student;
  const before = grading.records.byStem.get(stem);
  const digest = await digestOf(student);
  if (standingOf({ digests: [digest], fileId }, before?.handIns) === 'earlier')
    return { stem, before, standing: 'earlier', hasRun: false };

  const { fingerprint, hasRun, ...found } = await withScratch(grading.scratchFolder, (scratch) =>
    findingsOn(student, before, scratch, grading),
  );
  const handIn = { digests: [digest, digestInFormat1(fingerprint, found)] as const, fileId };
  const standing = standingOf(handIn, before?.handIns);
  const outcome = { stem, before, standing, hasRun };
  if (standing === 'earlier') return outcome;
  // A missing compiler, say, must not take away a result that the same work has had.
  if (before && standing === 'same' && !isSettled(found) && isSettled(before))
    return { ...outcome, obstacle: found.checks.map(whyNotBuilt)[0] };

  const record = {
    author: { name, id, site },
    isLate: student.isLate ?? (standing === 'same' && !!before?.isLate),
    handIns: withCurrent(handIn, before?.handIns),
    seed: grading.settings.seed,
    flags: flagsInWords(grading.exam),
    ...found,
  };
  return { ...outcome, record, fingerprint };
}

/** What kept it from being built may have been mended on this computer by the next run. */
function isSettled(findings: Findings): boolean {
  return buildResultOf(findings) !== 'cannot-tell';
}

function whyNotBuilt({ reason, evidence }: Findings['checks'][number]): string {
  return `${reason} ${evidence.split('\n')[0]}`.trim();
}

async function findingsOn(
  student: Student,
  before: StudentRecord | undefined,
  scratch: Scratch,
  { exam, settings, records, ownAnswers, examine }: Grading,
): Promise<Found> {
  const unpacked = await unpack(student, scratch.copy, Object.values(settings.commands).join(' '));
  const { copy, refusal } = unpacked;
  const skipped = copy.unused.map(({ path, reason }) => ({ path, reason }));
  const unsettled = { skipped, fingerprint: null, hasRun: true };
  if (refusal !== undefined) return { ...cannotTell(refusal), ...unsettled };
  const answers = await answersFor(ownAnswers.get(student.stem), exam);
  if (answers instanceof Failure) {
    const reason = 'The grader’s answers file for it has a fault.';
    return { ...cannotTell(reason, answers.message), ...unsettled };
  }

  const fingerprint = fingerprintOf(exam, settings, copy.digest, answers);
  if (before && records.fingerprintOf(student.stem) === fingerprint)
    return { checks: before.checks, notes: before.notes, skipped, fingerprint, hasRun: false };
  const found = await examine({ ...settings, scratch, files: copy.files, answers });
  return {
    ...inDoubtIfPartial(found, unpacked),
    ...unsettled,
    ...(isSettled(found) && { fingerprint }),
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
