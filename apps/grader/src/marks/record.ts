// The files in a folder's `.parlor`. Every later release must read them.
import * as v from 'valibot';

function listOf<Item>(item: v.GenericSchema<Item>): v.GenericSchema<readonly Item[]> {
  return v.array(item);
}

const NAMES = listOf(v.string());
const PARTS = listOf(v.object({ name: v.string(), worth: v.number() }));
const AUTHOR = v.object({
  name: v.string(),
  id: v.nullable(v.string()),
  site: v.nullable(v.string()),
});
const SKIPPED = v.object({ path: v.string(), reason: v.string() });
const FINDINGS = {
  checks: listOf(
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
  notes: NAMES,
  skipped: listOf(SKIPPED),
};

/** run.json: what holds for the whole folder. */
export const RUN = v.object({
  format: v.literal(2),
  assignment: v.string(),
  seed: v.number(),
  rubric: v.optional(
    v.object({
      points: v.record(v.string(), v.number()),
      byHand: v.optional(PARTS, []),
      latePercent: v.optional(v.number(), 0),
      expected: v.optional(v.object({ classes: NAMES, files: NAMES, forbidden: NAMES })),
    }),
  ),
  /** Whether that rubric is the assignment's own, and so may follow its flags. */
  hasUsualRubric: v.optional(v.boolean(), false),
  /** Until a run has ended, it may lack students, and who was late. */
  isUnfinished: v.optional(v.boolean(), false),
  /** The parts and checks that had points in the folder's earlier rubrics, with what each was last worth. by-hand.csv may still have them. */
  formerColumns: v.optional(PARTS, []),
  /** The assignment's own flags that are on, such as `rates`. */
  switches: v.optional(NAMES, []),
  /** What the last download held that was no student's. */
  strays: v.optional(listOf(SKIPPED), []),
});

/** names.json: whose each stem is, even once their record has been deleted. */
export const STEMS = listOf(v.tuple([v.string(), AUTHOR]));

/** roster.json: the gradebook that the last run was given, and the title of `--column`. */
export const ROSTER = v.object({ text: v.string(), asked: v.optional(v.string()) });

/** marks/STEM.json: all that is known of one student, so that one write changes it all. */
export const RECORD = v.object({
  author: AUTHOR,
  isLate: v.boolean(),
  /** The digests of their hand-ins, and the current one's file ids on a site that has them. */
  handIns: v.object({
    current: v.optional(v.string()),
    earlier: NAMES,
    fileIds: v.optional(listOf(v.number())),
  }),
  /** What the site's download calls the current hand-in's files. */
  uploads: v.optional(NAMES),
  /** The points that a person had given an earlier hand-in, if they had marked it when this one replaced it. */
  givenBefore: v.optional(listOf(v.object({ column: v.string(), value: v.string() }))),
  /** All that is known of the hand-in that format 1 graded, until it is met again. */
  format1: v.optional(
    v.object({ seed: v.number(), fingerprint: v.nullable(v.string()), reason: v.string() }),
  ),
  seed: v.number(),
  /** The flags that they were checked with. Format 1 did not record them. */
  flags: v.optional(v.string()),
  repeatable: v.optional(v.boolean()),
  ...FINDINGS,
});

/** runs/STEM.json: the whole runs behind a student's evidence. */
export const RUNS = listOf(v.object({ checks: NAMES, text: v.string() }));

/** review.json: what the review page keeps that has no place in by-hand.csv. */
export const REVIEWED = listOf(
  v.object({
    stem: v.string(),
    remarks: listOf(
      v.object({
        handIn: v.string(),
        file: v.string(),
        line: v.number(),
        code: v.string(),
        text: v.string(),
      }),
    ),
    /** The `look` of the mark that a person has let stand. */
    lookedAt: v.optional(v.string()),
    /** Points that were given out of what an earlier rubric made their column worth. */
    givenOutOf: listOf(v.object({ column: v.string(), value: v.string(), worth: v.number() })),
    /** What the page last put in each cell, and the digests of what that cell held before. */
    entered: listOf(v.object({ column: v.string(), value: v.string(), earlier: NAMES })),
  }),
);

/** students/STEM.json stands for the files and settings behind a mark. Without it, they are run again. */
export const FINGERPRINT = v.object({ fingerprint: v.nullable(v.string()) });

export const RUN_1 = v.object({ seed: v.number(), subject: v.string() });
export const RECORD_1 = v.object({ ...FINGERPRINT.entries, ...FINDINGS });

export type RunRecord = v.InferOutput<typeof RUN>;
export type Reviewed = v.InferOutput<typeof REVIEWED>[number];
export type StudentRecord = v.InferOutput<typeof RECORD>;
