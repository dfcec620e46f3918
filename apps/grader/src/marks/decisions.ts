// All that a person has decided of a class: by-hand.csv, and what only the review page can hold.
import { describeFindingIn, FileError, listWords, quote, Refusal } from '@parlor/input';
import { join } from 'node:path';
import { GradingError } from '../support/errors.js';
import { ByHandTable, type AllowedNames } from './by-hand-table.js';
import { isSameColumn, partsAndChecksOf, readWords, worthOf, type Column } from './columns.js';
import { enteredWith, givenOutOfAfter, nothingDecided, type Decided } from './decided.js';
import { keyOf, type Edit, type Field } from './edit.js';
import type { OutFolder } from './out-folder.js';
import { REVIEWED, type Reviewed } from './record.js';

export const BY_HAND: string = 'by-hand.csv';

export class Decisions {
  readonly #out: OutFolder;
  readonly #allowed: AllowedNames;
  readonly #table: ByHandTable;
  readonly #reviewed: Map<string, Reviewed>;

  /** Reads them. Throws a `GradingError` that names each faulty line. */
  constructor(out: OutFolder, allowed: AllowedNames) {
    this.#out = out;
    this.#allowed = allowed;
    this.#reviewed = new Map(out.recall('review', REVIEWED)?.map((it) => [it.stem, it]));
    try {
      this.#table = new ByHandTable(out.bytesOf(BY_HAND) ?? new Uint8Array(), allowed);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const lines = error.faults.map((it) => describeFindingIn(join(out.path, BY_HAND), it));
      throw new GradingError(lines.join('\n').replace(/^Error: /, ''));
    }
  }

  /** Reads them afresh, and keeps other Parlors from changing them until `change` has ended. */
  static change<Result>(
    out: OutFolder,
    allowed: AllowedNames,
    change: (decisions: Decisions) => Promise<Result>,
  ): Promise<Result> {
    return out.locked('decisions', (own) => change(new Decisions(own, allowed)));
  }

  get warnings(): string[] {
    const columns = [...this.#table.uncounted].map(quote);
    return columns.length > 0
      ? [
          `This rubric has no points for ${listWords(columns)}. What ${BY_HAND} has there is kept, and not counted.`,
        ]
      : [];
  }

  /** What the page entered under an earlier rubric is left out. */
  on(stem: string): Decided {
    const all = this.#allOn(stem);
    return { ...all, entered: all.entered.filter(({ column }) => this.#table.counts(column)) };
  }

  /** Gives by-hand.csv any rows and columns that it lacks. */
  async complete(): Promise<void> {
    if (this.#table.complete()) await this.#out.write(BY_HAND, String(this.#table));
  }

  /** The value in its plain form. Throws a `Refusal` if the field cannot hold it. */
  plainForm({ field, value }: Edit): string {
    return field.kind === 'cell' ? this.#columnOf(field).read(value) : readWords(value);
  }

  async save({ stem, field }: Edit, value: string): Promise<void> {
    this.#change(stem, changeTo(this.#allOn(stem), field, value));
    if (field.kind === 'cell') {
      this.#table.complete();
      this.#table.set(stem, this.#columnOf(field), value);
      await this.#out.write(BY_HAND, String(this.#table));
    }
    await this.#out.keep('review', [...this.#reviewed.values()]);
  }

  /** Notes what everyone's points were given out of, where a new rubric changes that. */
  async noteChangedMaximums(): Promise<void> {
    const { stems, rubric, formerColumns } = this.#allowed;
    const now = partsAndChecksOf(rubric);
    const changes = stems.flatMap((stem) => {
      const givenOutOf = givenOutOfAfter(this.#allOn(stem), formerColumns);
      const isChanged = givenOutOf.some(
        ({ column }) => worthOf(column, formerColumns) !== worthOf(column, now),
      );
      return isChanged ? { stem, givenOutOf } : [];
    });
    for (const { stem, givenOutOf } of changes)
      this.#change(stem, { givenOutOf, lookedAt: undefined });
    if (changes.length > 0) await this.#out.keep('review', [...this.#reviewed.values()]);
  }

  #change(stem: string, change: Partial<Reviewed>): void {
    const { remarks, lookedAt, givenOutOf, entered } = { ...this.#allOn(stem), ...change };
    this.#reviewed.set(stem, { stem, remarks, lookedAt, givenOutOf, entered });
  }

  #allOn(stem: string): Decided {
    return {
      ...nothingDecided(stem),
      ...this.#reviewed.get(stem),
      cells: this.#table.cellsOf(stem),
    };
  }

  #columnOf({ column }: { readonly column: string }): Column {
    const found = this.#table.columnNamed(column);
    if (found?.name === column) return found;
    throw new Refusal(`The rubric has no ${quote(column)}.`);
  }
}

function changeTo(before: Decided, field: Field, value: string): Partial<Reviewed> {
  if (field.kind === 'look') return { lookedAt: value };
  if (field.kind === 'cell') {
    const givenOutOf = before.givenOutOf.filter(
      ({ column }) => !isSameColumn(column, field.column),
    );
    return { givenOutOf, entered: enteredWith(before, field.column, value) };
  }
  const { kind, ...place } = field;
  const others = before.remarks.filter((it) => keyOf({ kind, ...it }) !== keyOf(field));
  const remarks = value === '' ? others : [...others, { ...place, text: value }];
  return {
    remarks: remarks.sort(
      (one, other) => one.file.localeCompare(other.file) || one.line - other.line,
    ),
  };
}
