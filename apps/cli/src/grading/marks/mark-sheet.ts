import type { Check } from '@parlor/checks';
import type { Skipped } from '../download/item.js';
import { score, type Mark } from './mark.js';
import type { Records } from './records.js';
import type { Rubric } from './rubric.js';
import type { Student } from './student.js';

/** A class's marks, with the blank ones first. Each is read from the disk when it is wanted. */
export class MarkSheet implements Iterable<Mark> {
  readonly #students: readonly Student[];
  readonly #records: Records;

  constructor(
    readonly heading: { readonly title: string; readonly seed: number; readonly rubric: Rubric },
    students: readonly Student[],
    records: Records,
    /** What the download holds that is no student's. */
    readonly strays: readonly Skipped[],
  ) {
    this.#records = records;
    const blank = new Set(students.filter((student) => this.#markOf(student).points === null));
    this.#students = [...blank, ...students.filter((student) => !blank.has(student))];
  }

  get size(): number {
    return this.#students.length;
  }

  get checkIds(): string[] {
    return Object.keys(this.heading.rubric.points);
  }

  *[Symbol.iterator](): Iterator<Mark> {
    for (const student of this.#students) yield this.#markOf(student);
  }

  /** All that was not used. */
  *skipped(): Generator<Skipped, void, void> {
    yield* this.strays;
    for (const { skipped } of this) yield* skipped;
  }

  /** How many students each check gave `result`. */
  countsOf(result: Check['result']): Map<string, number> {
    const counts = new Map(this.checkIds.map((id) => [id, 0]));
    for (const { checks } of this) {
      for (const { id } of checks.filter((check) => check.result === result))
        counts.set(id, (counts.get(id) ?? 0) + 1);
    }
    return counts;
  }

  #markOf({ name, id, late, stem }: Student): Mark {
    const { checks, notes, skipped } = this.#records.get(stem);
    return { name, id, late, ...score(checks, this.heading.rubric), checks, notes, stem, skipped };
  }
}
