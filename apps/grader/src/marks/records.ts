import * as v from 'valibot';
import { quotePath } from '@parlor/input';
import { UsageError } from '../support/errors.js';
import type { Assignment, Rubric } from '../assignment.js';
import type { OutFolder } from './out-folder.js';
import { assignmentOf, migrate, type Run1 } from './format-1.js';
import {
  FINGERPRINT,
  RECORD,
  RUN,
  RUN_1,
  STEMS,
  type RunRecord,
  type StudentRecord,
} from './record.js';
import type { Register } from './student.js';

export function recallRun(out: OutFolder): RunRecord | Run1 | undefined {
  return out.recall('run', v.union([RUN, RUN_1]));
}

/** All who were ever graded into a folder. A record may be replaced, and is never removed. */
export class Records {
  readonly #out: OutFolder;
  readonly #byStem: Map<string, StudentRecord>;

  private constructor(
    out: OutFolder,
    /** What the run before this one left, if there was one. */
    readonly lastRun: RunRecord | undefined,
  ) {
    this.#out = out;
    this.#byStem = new Map(
      out.namesIn('marks').flatMap((stem) => {
        const record = out.recall(`marks/${stem}`, RECORD);
        return record ? [[stem.normalize(), record]] : [];
      }),
    );
  }

  /** Throws a `GradingError` if the folder is another assignment's. */
  static async open(out: OutFolder, { id, rubric }: Assignment, given?: Rubric): Promise<Records> {
    const run = recallRun(out);
    if (!run) return new Records(out, undefined);
    const held = assignmentOf(run);
    if (held !== id)
      throw new UsageError(
        `--out: ${quotePath(out.path)} holds the ${held} marks of a class. Choose another folder for the ${id} marks.`,
      );
    return new Records(
      out,
      'format' in run ? run : await migrate(out, run, given ? undefined : rubric),
    );
  }

  get byStem(): ReadonlyMap<string, StudentRecord> {
    return this.#byStem;
  }

  get register(): Register {
    const held = Array.from(this.#byStem, ([stem, { author }]) => [stem, author] as const);
    return new Map([...(this.#out.recall('names', STEMS) ?? []), ...held]);
  }

  keepRegister(): Promise<void> {
    return this.#out.keep('names', [...this.register]);
  }

  noteRun(run: Omit<RunRecord, 'format'>): Promise<void> {
    return this.#out.keep('run', { format: 2, ...run });
  }

  fingerprintOf(stem: string): string | null {
    return this.#out.recall(`students/${stem}`, FINGERPRINT)?.fingerprint ?? null;
  }

  /** The fingerprint goes before new findings are stored, and comes back last, so that it never vouches for others. */
  distrust(stem: string): Promise<void> {
    return this.#out.forget(`students/${stem}`);
  }

  vouchFor(stem: string, fingerprint: string | null): Promise<void> {
    return this.#out.keep(`students/${stem}`, { fingerprint });
  }

  async amend(stem: string, record: StudentRecord): Promise<void> {
    if (JSON.stringify(record) === JSON.stringify(this.#byStem.get(stem))) return;
    await this.#out.keep(`marks/${stem}`, record);
    this.#byStem.set(stem, record);
  }
}
