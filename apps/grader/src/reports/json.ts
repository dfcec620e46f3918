import type { MarkSheet } from '../marks/mark-sheet.js';

export function asJson({ seed, marks, strays }: MarkSheet): object {
  const students = marks.map(({ name, id, late, points, outOf, checks, notes, repeatable }) => ({
    ...{ name, id, late, points, outOf, checks, notes },
    repeatable: repeatable ?? false,
  }));
  return { seed, students, skipped: [...strays, ...marks.flatMap(({ skipped }) => skipped)] };
}
