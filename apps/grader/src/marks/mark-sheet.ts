import { judgeObstacle, type CheckInfo, type Verdict } from '@parlor/checks';
import { escapeUnsafe } from '@parlor/input';
import { BUILD, buildResultOf, type Findings, type Rubric } from '../assignment.js';
import { inOrderOfName } from '../submissions/find-submissions.js';
import type { Skipped } from '../submissions/item.js';
import type { Author } from '../submissions/site.js';
import { groupBy } from '../support/group-by.js';
import { asShown } from './memory-checks.js';
import type { StudentRecord } from './record.js';

/** The marks of a whole folder. */
export interface MarkSheet {
  readonly title: string;
  readonly seed: number;
  readonly rubric: Rubric;
  readonly checks: readonly CheckInfo[];
  readonly notChecked: string;
  /** Those that a person must look at come first. */
  readonly marks: readonly Mark[];
  /** What the download holds that is no student's. */
  readonly strays: readonly Skipped[];
}

/** One student's row. */
export interface Mark extends Author, Findings {
  /** Their name as it is shown: with their id, if another has that name too. */
  readonly label: string;
  /** What their own files are called, without an ending. */
  readonly stem: string;
  readonly seed: number;
  /** Those that it was checked with. */
  readonly flags?: string;
  readonly late: boolean;
  /** None if a person must look. */
  readonly points: number | null;
  readonly outOf: number;
  readonly skipped: readonly Skipped[];
}

export function marksOf(records: ReadonlyMap<string, StudentRecord>, rubric: Rubric): Mark[] {
  const marks = Array.from(records, ([stem, record]) => markOf(stem, record, rubric));
  const namesakes = new Map(groupBy(marks, ({ name }) => name.toLowerCase()));
  const labelled = marks.map((mark) =>
    mark.id === null || namesakes.get(mark.name.toLowerCase())?.length === 1
      ? mark
      : { ...mark, label: `${mark.label} (${mark.id})` },
  );
  const rankOf = (mark: Mark): number => (mark.points === null ? 0 : needsPerson(mark) ? 1 : 2);
  return labelled.sort((one, other) => rankOf(one) - rankOf(other) || inOrderOfName(one, other));
}

/** A mark is blank, or has lost points for what could not be seen. */
export function needsPerson({ points, checks }: Mark): boolean {
  return points === null || checks.some(({ result, after }) => result === 'fail' && after);
}

export function markOf(stem: string, record: StudentRecord, rubric: Rubric): Mark {
  const { author, isLate: late, seed, notes, skipped, repeatable, flags } = record;
  const { name, id, site } = author;
  const checks = [...record.checks, ...checksNotRun(record, rubric)];
  const label = escapeUnsafe(name);
  return {
    name,
    id,
    site,
    label,
    stem,
    late,
    seed,
    ...score(checks, rubric),
    ...asShown({ checks, notes }, rubric.points),
    skipped,
    repeatable,
    flags,
  };
}

/** A rubric may give points for a check that was not asked for when this student was graded. */
export function checksNotRun(record: StudentRecord, { points }: Rubric): Verdict[] {
  if (buildResultOf(record) !== 'pass') return [];
  const reason = 'It was graded without this check. Give its download again.';
  return Object.keys(points)
    .filter((id) => points[id] && !record.checks.some((check) => check.id === id))
    .map((id) => judgeObstacle(id, 'our limit or fault', reason));
}

export function score(
  checks: readonly Verdict[],
  { points }: Rubric,
): Pick<Mark, 'points' | 'outOf'> {
  const counting = checks.filter(({ id }) => id === BUILD.id || points[id]);
  const isTold = counting.every(({ result }) => result !== 'cannot-tell');
  const earned = counting.map(({ id, result }) => (result === 'pass' ? (points[id] ?? 0) : 0));
  return { points: isTold ? sumOf(earned) : null, outOf: sumOf(Object.values(points)) };
}

/** Rounded, so that 0.1 and 0.2 make 0.3. */
function sumOf(points: readonly number[]): number {
  return Number(points.reduce((sum, worth) => sum + worth, 0).toFixed(6));
}
