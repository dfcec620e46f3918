// Findings, the rubric and a person's decisions in, marks out.
import { judgeObstacle, LEAKS, type Verdict } from '@parlor/checks';
import { escapeUnsafe } from '@parlor/input';
import { buildResultOf, checksOf, type Assignment, type Rubric } from '../assignment.js';
import { inOrderOfName } from '../submissions/find-submissions.js';
import { groupBy } from '../support/group-by.js';
import {
  isMarkedForEarlier,
  nothingDecided,
  outOfOtherMaximum,
  revertedIn,
  type Decided,
} from './decided.js';
import type { Decisions } from './decisions.js';
import { isHidden, needsPerson, score, type Mark, type MarkSheet } from './mark.js';
import { asShown } from './memory-checks.js';
import type { RunRecord, StudentRecord } from './record.js';

/** What holds for everyone in a folder. */
export interface ClassSettings extends Pick<RunRecord, 'seed' | 'strays'> {
  readonly assignment: Assignment;
  readonly rubric: Rubric;
}

export function sheetOf(
  { assignment, rubric, seed, strays }: ClassSettings,
  records: ReadonlyMap<string, StudentRecord>,
  decisions: Decisions,
): MarkSheet {
  const checks = checksOf(assignment).filter(({ id }) => id !== LEAKS.id || rubric.points[id]);
  const marks = Array.from(records, ([stem, it]) => markOf(stem, it, rubric, decisions.on(stem)));
  const rankOf = (mark: Mark): number =>
    mark.checked.points === null ? 0 : needsPerson(mark) ? 1 : 2;
  return {
    title: assignment.id,
    seed,
    rubric,
    checks,
    strays,
    notChecked: assignment.checker.notChecked,
    marks: withNamesakesApart(marks).sort(
      (one, other) => rankOf(one) - rankOf(other) || inOrderOfName(one, other),
    ),
  };
}

function withNamesakesApart(marks: readonly Mark[]): Mark[] {
  const namesakes = new Map(groupBy(marks, ({ name }) => name.toLowerCase()));
  return marks.map((mark) =>
    mark.id === null || namesakes.get(mark.name.toLowerCase())?.length === 1
      ? mark
      : { ...mark, label: `${mark.label} (${mark.id})` },
  );
}

export function markOf(
  stem: string,
  record: StudentRecord,
  rubric: Rubric,
  decided: Decided = nothingDecided(stem),
): Mark {
  const { author, isLate, seed, notes, skipped, repeatable, flags, uploads } = record;
  const { cells, remarks, lookedAt } = decided;
  const checks = [...record.checks, ...checksNotRun(record, rubric)];
  const handIn = record.handIns.current ?? 'format 1';
  const look = [handIn, ...checks.filter(isHidden).map(({ id }) => id)].join(' ');
  const isLookedAt = lookedAt === look;
  return {
    ...author,
    stem,
    seed,
    skipped,
    repeatable,
    flags,
    handIn,
    uploads,
    remarks,
    look,
    isLookedAt,
    ...score({ checks, isLate }, rubric, cells),
    ...asShown({ checks, notes }, rubric.points),
    label: escapeUnsafe(author.name),
    cells: [...cells],
    isResubmitted: !isLookedAt && isMarkedForEarlier(record, decided),
    givenOutOf: isLookedAt ? [] : outOfOtherMaximum(decided, rubric),
    reverted: revertedIn(decided),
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
