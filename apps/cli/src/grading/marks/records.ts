// What is kept of each student, so that a run can go on, and so that memory need not hold a class's evidence.
import * as v from 'valibot';
import { EXIT_CODE, Failure, quotePath } from '../../console/failure.js';
import { chooseSeed } from '../../console/seed.js';
import type { Findings } from '../assignment.js';
import type { Skipped } from '../download/item.js';
import type { OutFolder } from '../output/out-folder.js';

export interface StudentRecord extends Findings {
  /** Stands for their files and the settings. None if they must be graded again anyway. */
  readonly fingerprint: string | null;
  readonly skipped: readonly Skipped[];
}

const RUN = v.object({ seed: v.number(), subject: v.string(), students: v.array(v.string()) });
const RECORD = v.object({
  fingerprint: v.nullable(v.string()),
  checks: v.array(
    v.object({
      id: v.string(),
      result: v.picklist(['pass', 'fail', 'cannot-tell']),
      reason: v.string(),
      evidence: v.string(),
    }),
  ),
  notes: v.array(v.string()),
  skipped: v.array(v.object({ path: v.string(), reason: v.string() })),
});

export class Records {
  readonly #out: OutFolder;

  constructor(out: OutFolder) {
    this.#out = out;
  }

  /** Claims the folder for `subject`. Gives the seed that was asked for, or else that of the run before, or else a new one. */
  begin(subject: string, students: readonly string[], askedSeed: number | undefined): number {
    const before = this.#out.recall('run', RUN);
    const isOfOthers = !before?.students.some((stem) => students.includes(stem));
    if (before && (before.subject !== subject || isOfOthers))
      throw new Failure(
        `Error: --out: ${quotePath(this.#out.path)} holds ${isOfOthers ? 'other students’ marks' : before.subject}, which would be lost. Choose another folder, or delete that one.`,
        EXIT_CODE.badUsage,
      );
    const seed = chooseSeed(askedSeed ?? before?.seed);
    this.#out.keep('run', { seed, subject, students });
    return seed;
  }

  find(stem: string): StudentRecord | undefined {
    return this.#out.recall(`students/${stem}`, RECORD);
  }

  get(stem: string): StudentRecord {
    const record = this.find(stem);
    if (record) return record;
    throw new Failure(
      `Error: ${quotePath(this.#out.path)} was changed during the run. Run the command again.`,
    );
  }

  put(stem: string, record: StudentRecord): void {
    this.#out.keep(`students/${stem}`, record);
  }
}
