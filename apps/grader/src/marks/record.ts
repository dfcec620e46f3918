// The files in a folder's `.parlor`. Every later release must read them.
import * as v from 'valibot';

const FINDINGS = {
  checks: v.array(
    v.object({
      id: v.string(),
      result: v.picklist(['pass', 'fail', 'cannot-tell']),
      reason: v.string(),
      evidence: v.string(),
      after: v.optional(v.string()),
      run: v.optional(v.number()),
      doesNotApply: v.optional(v.boolean()),
    }),
  ),
  notes: v.array(v.string()),
  skipped: v.array(v.object({ path: v.string(), reason: v.string() })),
};
const NAMES = v.pipe(v.array(v.string()), v.readonly());

/** run.json: what holds for the whole folder. */
export const RUN = v.object({
  format: v.literal(2),
  assignment: v.string(),
  seed: v.number(),
  rubric: v.optional(
    v.object({
      points: v.record(v.string(), v.number()),
      expected: v.optional(v.object({ classes: NAMES, files: NAMES, forbidden: NAMES })),
    }),
  ),
});

/** marks/STEM.json: all that is known of one student, so that one write changes it all. */
export const RECORD = v.object({
  author: v.object({ name: v.string(), id: v.nullable(v.string()), site: v.nullable(v.string()) }),
  isLate: v.boolean(),
  /** The digests of their hand-ins, and the current one's file ids on a site that has them. */
  handIns: v.object({
    current: v.optional(v.string()),
    earlier: NAMES,
    fileIds: v.optional(v.pipe(v.array(v.number()), v.readonly())),
  }),
  /** All that is known of the hand-in that format 1 graded, until it is met again. */
  format1: v.optional(
    v.object({ seed: v.number(), fingerprint: v.nullable(v.string()), reason: v.string() }),
  ),
  seed: v.number(),
  /** The flags that they were checked with. Format 1 did not record them. */
  flags: v.optional(v.string()),
  repeatable: v.optional(v.boolean()),
  ...FINDINGS,
  checks: v.pipe(FINDINGS.checks, v.readonly()),
  notes: NAMES,
});

/** students/STEM.json stands for the files and settings behind a mark. Without it, they are run again. */
export const FINGERPRINT = v.object({ fingerprint: v.nullable(v.string()) });

export const RUN_1 = v.object({ seed: v.number(), subject: v.string() });
export const RECORD_1 = v.object({ ...FINGERPRINT.entries, ...FINDINGS });

export type RunRecord = v.InferOutput<typeof RUN>;
export type StudentRecord = v.InferOutput<typeof RECORD>;
