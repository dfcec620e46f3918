import type { Check } from '@parlor/checks';
import { escapeUnsafe } from '@parlor/input';
import { inOrderOfName } from '../download/find-submissions.js';
import type { Skipped } from '../download/item.js';
import { groupBy } from '../group-by.js';
import { buildResultOf, score, type Mark } from './mark.js';
import type { StudentRecord } from './record.js';
import type { Rubric } from './rubric.js';

/** The marks of a whole folder. */
export interface MarkSheet {
  readonly title: string;
  readonly seed: number;
  readonly rubric: Rubric;
  /** The blank ones come first. */
  readonly marks: readonly Mark[];
  /** What the download holds that is no student's. */
  readonly strays: readonly Skipped[];
}

export function marksOf(records: ReadonlyMap<string, StudentRecord>, rubric: Rubric): Mark[] {
  const marks = Array.from(records, ([stem, record]) => markOf(stem, record, rubric));
  const namesakes = new Map(groupBy(marks, ({ name }) => name.toLowerCase()));
  const labelled = marks.map((mark) =>
    mark.id === null || namesakes.get(mark.name.toLowerCase())?.length === 1
      ? mark
      : { ...mark, label: `${mark.label} (${mark.id})` },
  );
  const rankOf = ({ points }: Mark): number => (points === null ? 0 : 1);
  return labelled.sort((one, other) => rankOf(one) - rankOf(other) || inOrderOfName(one, other));
}

export function markOf(stem: string, record: StudentRecord, rubric: Rubric): Mark {
  const { author, isLate: late, seed, notes, skipped } = record;
  const { name = stem, id = null, site = null } = author ?? {};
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
    checks,
    notes,
    skipped,
  };
}

/** A rubric may give points for a check that was not asked for when this student was graded. */
function checksNotRun(record: StudentRecord, { points }: Rubric): Check[] {
  if (buildResultOf(record) !== 'pass') return [];
  const reason = 'It was graded without this check. Give its download again.';
  return Object.keys(points)
    .filter((id) => points[id] && !record.checks.some((check) => check.id === id))
    .map((id) => ({ id, result: 'cannot-tell', reason, evidence: '' }));
}
