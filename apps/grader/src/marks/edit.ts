// One change that a person makes in the review page.
import * as v from 'valibot';
import type { Mark } from './mark.js';

const FIELD = v.variant('kind', [
  v.object({ kind: v.literal('cell'), column: v.string() }),
  v.object({
    kind: v.literal('remark'),
    handIn: v.string(),
    file: v.string(),
    line: v.number(),
    code: v.string(),
  }),
  /** Its value is the mark's `look`. */
  v.object({ kind: v.literal('look') }),
]);

/** It applies only to the `handIn` that it was made for, and only if the field still holds what it `was`. */
const EDIT = v.object({
  stem: v.string(),
  handIn: v.string(),
  field: FIELD,
  value: v.string(),
  was: v.string(),
});

export type Field = v.InferOutput<typeof FIELD>;
export type Edit = v.InferOutput<typeof EDIT>;

export function keyOf(field: Field): string {
  if (field.kind === 'remark') return `remark ${field.handIn} ${field.line} ${field.file}`;
  return field.kind === 'cell' ? `cell ${field.column}` : field.kind;
}

/** What is saved in a field. */
export function valueOf(mark: Mark, field: Field): string {
  if (field.kind === 'look') return mark.isLookedAt ? mark.look : '';
  if (field.kind === 'cell') return new Map(mark.cells).get(field.column) ?? '';
  return mark.remarks.find((it) => keyOf({ ...it, kind: 'remark' }) === keyOf(field))?.text ?? '';
}

/** Gives nothing for what is no edit. */
export function readEdit(json: unknown): Edit | undefined {
  const { success, output } = v.safeParse(EDIT, json);
  return success ? output : undefined;
}
