import { overruledOf, partsOf, type ScoreItem, type Mark, type MarkSheet } from '../marks/mark.js';

export function asJson({ seed, marks, strays }: MarkSheet): object {
  return {
    seed,
    students: marks.map(studentOf),
    skipped: [...strays, ...marks.flatMap(({ skipped }) => skipped)],
  };
}

function studentOf(mark: Mark): object {
  const { name, id, late, points, outOf, checks, notes, repeatable = false } = mark;
  const pointsOf = (items: readonly ScoreItem[]): object =>
    Object.fromEntries(items.map(({ name, points }) => [name, points]));
  return {
    name,
    id,
    late,
    points,
    outOf,
    checks,
    notes,
    repeatable,
    checked: mark.checked,
    byHand: pointsOf(partsOf(mark)),
    overruled: pointsOf(overruledOf(mark)),
    adjust: mark.adjust,
    latePenalty: mark.latePenalty,
    comment: mark.comment,
    resubmitted: mark.isResubmitted,
  };
}
