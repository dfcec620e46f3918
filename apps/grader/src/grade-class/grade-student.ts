import { describeFindingIn, FileError } from '@parlor/input';
import { readFileSync } from 'node:fs';
import {
  buildResultOf,
  notChecked,
  type Findings,
  type Rubric,
  type WholeRun,
} from '../assignment.js';
import { pointsGivenIn, type Decided } from '../marks/decided.js';
import { digestOfHandIn, standingOf, withCurrent, type Standing } from '../marks/hand-ins.js';
import { scratchIn } from '../build/builder.js';
import { checksNotRun } from '../marks/mark-sheet.js';
import type { StudentRecord } from '../marks/record.js';
import type { OutFolder } from '../marks/out-folder.js';
import type { Records } from '../marks/records.js';
import type { Student } from '../marks/student.js';
import { unpack } from '../submissions/unpack.js';
import { reasonFor } from '../support/errors.js';
import { withScratchFolder } from '../support/scratch.js';
import { wasGradedInFormat1, wasUnbuiltInFormat1 } from './known-in-format-1.js';
import { inDoubtIfPartial } from './in-doubt.js';
import { fingerprintOf, type Listener, type Options, type Settings } from './options.js';
import type { Job } from './worker.js';

/** All that grading a student takes. */
export interface Grading {
  readonly options: Options;
  readonly listener: Listener;
  readonly settings: Settings;
  readonly rubric: Rubric;
  readonly out: OutFolder;
  readonly records: Records;
  /** Reads afresh what a person has decided of a student. */
  readonly decidedOf: (stem: string) => Decided;
  /** The path of each student's own answers file, by stem. */
  readonly ownAnswers: ReadonlyMap<string, string>;
  readonly scratchFolder: string;
  readonly examine: (job: Job) => Promise<Findings>;
}

/** What came of one hand-in. */
export type Outcome = { readonly stem: string; readonly before: StudentRecord | undefined } & (
  | { readonly kind: 'earlier' }
  | { readonly kind: 'not graded again'; readonly why: string }
  | { readonly kind: 'unchanged'; readonly record: StudentRecord }
  | {
      readonly kind: 'graded';
      readonly standing: Standing;
      readonly record: StudentRecord;
      /** None if it must be graded again next time anyway. */
      readonly fingerprint: string | null;
      readonly runs: readonly WholeRun[];
    }
);

interface Found extends Findings, Pick<StudentRecord, 'skipped'> {
  readonly fingerprint: string | null;
  /** Whether the record holds for these files and settings, so that nothing was run. */
  readonly isUnchanged: boolean;
  readonly isFromFormat1: boolean;
}

/** Works out what a hand-in should do to its student's record, and stores nothing. */
export async function gradeStudent(student: Student, grading: Grading): Promise<Outcome> {
  const { stem, name, id, site, fileIds, uploads } = student;
  const before = grading.records.byStem.get(stem);
  const handIn = { digest: await digestOfHandIn(student), fileIds };
  let standing = standingOf(handIn, before?.handIns);
  if (standing === 'earlier') return { stem, before, kind: 'earlier' };

  const {
    fingerprint,
    isUnchanged,
    isFromFormat1,
    runs = [],
    ...found
  } = await withScratchFolder(
    (folder) => lookInto(student, before, folder, grading),
    grading.scratchFolder,
  );
  if (isFromFormat1 && standing === 'later' && !before?.handIns.fileIds?.length) {
    if (before?.handIns.current) return { stem, before, kind: 'earlier' };
    standing = 'same';
  }
  // A missing compiler, say, must not take away a result that the same work has had.
  if (before && standing === 'same' && isBuildUntold(found) && !isBuildUntold(before)) {
    const { reason, evidence } = found.checks[0] ?? {};
    return {
      stem,
      before,
      kind: 'not graded again',
      why: `${reason} ${evidence?.split('\n')[0]}`.trim(),
    };
  }

  const record = {
    author: { name, id, site },
    // What comes after a late hand-in is late too.
    isLate: student.isLate ?? !!before?.isLate,
    handIns: withCurrent(handIn, before?.handIns),
    uploads,
    givenBefore:
      standing === 'later' ? pointsGivenIn(grading.decidedOf(stem)) : before?.givenBefore,
    format1: isFromFormat1 ? undefined : before?.format1,
    seed: grading.settings.seed,
    flags: grading.options.inWords,
    ...found,
  };
  return isUnchanged
    ? { stem, before, kind: 'unchanged', record }
    : { stem, before, kind: 'graded', standing, record, fingerprint, runs };
}

/** What kept it from being built may have been mended on this computer by the next run. */
function isBuildUntold(findings: Findings): boolean {
  return buildResultOf(findings) === 'cannot-tell';
}

async function lookInto(
  student: Student,
  before: StudentRecord | undefined,
  root: string,
  grading: Grading,
): Promise<Found> {
  const { settings, records, examine } = grading;
  const scratch = scratchIn(root);
  const unpacked = await unpack(student, scratch.copy, Object.values(settings.commands).join(' '));
  const { copy, refusal } = unpacked;
  const { answers, fault } = answersFor(student, grading);
  const fingerprint = fingerprintOf(settings, copy.digest, answers);

  const isWhole = !!before && checksNotRun(before, grading.rubric).length === 0;
  const isUnchanged = isWhole && !fault && records.fingerprintOf(student.stem) === fingerprint;
  let found: Findings;
  if (isUnchanged) found = before;
  else if (refusal) found = notChecked('unreadable hand-in', refusal);
  else if (fault)
    found = notChecked(
      'our limit or fault',
      'The grader’s answers file for it has a fault.',
      fault,
    );
  else found = await examine({ ...settings, scratch, files: copy.files, answers });

  const { checks, notes, repeatable, runs } =
    isUnchanged || refusal ? found : inDoubtIfPartial(found, unpacked);
  return {
    checks,
    notes,
    repeatable,
    runs,
    isUnchanged,
    skipped: copy.unused.map(({ path, reason }) => ({ path, reason })),
    fingerprint: isBuildUntold(found) ? null : fingerprint,
    isFromFormat1:
      !!before &&
      (wasGradedInFormat1(before, settings, { digest: copy.digest, answers }) ||
        wasUnbuiltInFormat1(before, { checks, notes })),
  };
}

/** The student's own answers file comes before the class's. */
function answersFor(
  { stem }: Student,
  { ownAnswers, options, listener }: Grading,
): { answers: Uint8Array[]; fault?: string } {
  const [path, forAll] = [ownAnswers.get(stem), options.answers ? [options.answers] : []];
  if (path === undefined) return { answers: forAll };
  try {
    const bytes = readFileSync(path);
    options.assignment.checker.readAnswers?.(bytes, (it) =>
      listener.warn(`${path}: ${it.message}`),
    );
    return { answers: [bytes, ...forAll] };
  } catch (error) {
    const faults =
      error instanceof FileError ? error.faults.map((it) => describeFindingIn(path, it)) : [];
    return { answers: forAll, fault: faults.join('\n') || `${path}: ${reasonFor(error)}.` };
  }
}
