import type { MarkSheet } from '../marks/mark-sheet.js';

/** One line of JSON, in pieces. */
export function* asJson(sheet: MarkSheet): Generator<string, void, void> {
  yield `{"seed":${sheet.heading.seed},"students":`;
  yield* listOf(sheet, ({ name, id, late, points, outOf, checks, notes }) => ({
    name,
    id,
    late,
    points,
    outOf,
    checks,
    notes,
  }));
  yield ',"skipped":';
  yield* listOf(sheet.skipped(), (skipped) => skipped);
  yield '}\n';
}

function* listOf<Member>(
  members: Iterable<Member>,
  shape: (member: Member) => object,
): Generator<string, void, void> {
  let separator = '';
  yield '[';
  for (const member of members) {
    yield separator + JSON.stringify(shape(member));
    separator = ',';
  }
  yield ']';
}
