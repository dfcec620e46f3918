// by-hand.csv, which a person and the review page both edit. Whatever else is in it stays as it was.
import { guardFormula, withoutFormulaGuard } from '@parlor/delimited';
import {
  accepts,
  FileError,
  fileText,
  listWords,
  looseForm,
  quote,
  refusalOf,
  type Finding,
} from '@parlor/input';
import Papa from 'papaparse';
import type { Part, Rubric } from '../assignment.js';
import { rowsIn, SEPARATORS, type CsvRow } from '../support/csv.js';
import {
  columnsOf,
  OWN_COLUMNS,
  partsAndChecksOf,
  worthOf,
  type Cells,
  type Column,
} from './columns.js';

const MAX_BYTES = 32 * 2 ** 20;
const MOST_FAULTS = 20;

/** What a folder's by-hand.csv may name. */
export interface AllowedNames {
  readonly rubric: Rubric;
  readonly formerColumns: readonly Part[];
  readonly stems: readonly string[];
}

interface StudentRow {
  readonly line?: number;
  readonly saved: string[];
  readonly cells: Map<string, string>;
}

export class ByHandTable {
  /** The columns of an earlier rubric that have something in them. They are kept, and not counted. */
  readonly uncounted: Set<string> = new Set();
  readonly #allowed: AllowedNames;
  readonly #columns: Map<string, Column>;
  readonly #separator: string;
  /** Any titles, the headings, and then the students. */
  readonly #rows: string[][];
  readonly #headings: string[];
  readonly #students = new Map<string, StudentRow>();

  /** Throws a `FileError` that names each faulty line. */
  constructor(bytes: Uint8Array, allowed: AllowedNames) {
    const { separator, titles, headings, below } = split(fileText(bytes, MAX_BYTES));
    this.#allowed = allowed;
    this.#columns = new Map(columnsOf(allowed.rubric).map((it) => [formOf(it.name), it]));
    this.#separator = separator;
    this.#headings = [...headings.cells];
    this.#rows = [...titles.map(({ cells }) => [...cells]), this.#headings];

    refuse(this.#faultsInHeadings().map((message) => ({ line: headings.line, message })));
    const findStem = stemFinder(allowed.stems);
    // As when a spreadsheet has sorted the headings in among the students.
    const message = 'This student is above the headings. Move the headings to the top.';
    const above = titles.filter(({ cells }) => findStem(cells[this.#placeOf('student')] ?? ''));
    refuse(above.map(({ line }) => ({ line, message })));
    refuse(
      below.flatMap((row) =>
        this.#take(row, findStem).map((message) => ({ line: row.line, message })),
      ),
    );
  }

  cellsOf(stem: string): Cells {
    return this.#students.get(stem)?.cells ?? new Map();
  }

  columnNamed(heading: string): Column | undefined {
    return this.#columns.get(formOf(heading));
  }

  /** Whether a column is one that this rubric uses. */
  counts(name: string): boolean {
    return this.#columns.has(formOf(name)) && !this.#hasLostItsPoints(name);
  }

  /** `value` is in its plain form. */
  set(stem: string, { name, holdsNumbers, read }: Column, value: string): void {
    const { saved, cells } = this.#rowOf(stem);
    // Where a spreadsheet puts semicolons between cells, it may take 7.5 for a date.
    const withComma = value.replace('.', ',');
    const number = this.#separator === ';' && accepts(read, withComma) ? withComma : value;
    saved[this.#placeOf(name)] = holdsNumbers ? number : guardFormula(value);
    if (value === '') cells.delete(name);
    else cells.set(name, value);
  }

  /** Gives each student a row, and each part a column. Says whether any was missing. */
  complete(): boolean {
    const [height, width] = [this.#rows.length, this.#headings.length];
    const parts = this.#allowed.rubric.byHand.map(({ name }) => name);
    for (const name of [...parts, ...(width === 1 ? OWN_COLUMNS : [])]) this.#placeOf(name);
    for (const stem of this.#allowed.stems) this.#rowOf(stem);
    return this.#rows.length > height || this.#headings.length > width;
  }

  /** The byte order mark tells Excel that it is UTF-8. Excel splits no .csv of that kind at tabs. */
  toString(): string {
    const rows = this.#rows.map((row) =>
      Array.from({ length: Math.max(row.length, this.#headings.length) }, (_, at) => row[at] ?? ''),
    );
    const quotes = (cell: string): boolean => /[;\t]/.test(cell);
    const delimiter = this.#separator.replace('\t', ',');
    return `\ufeff${Papa.unparse(rows, { delimiter, quotes, newline: '\n' })}\n`;
  }

  #faultsInHeadings(): string[] {
    const { rubric, formerColumns } = this.#allowed;
    const names = [...rubric.byHand.map(({ name }) => name), ...OWN_COLUMNS.slice(1)];
    const others = ['student', '', ...formerColumns.map(({ name }) => formOf(name))];
    return this.#headings.flatMap((heading, at) => {
      const form = formOf(heading);
      if (form && this.#headings.findIndex((it) => formOf(it) === form) < at)
        return `The column ${quote(heading)} is there twice; keep one.`;
      if (this.#columns.has(form) || others.includes(form)) return [];
      return `The column ${quote(heading)} is unknown. Use ${listWords([...names, 'the name of a check'])}.`;
    });
  }

  /** Reads a row into the table, and gives its faults. */
  #take(row: CsvRow, findStem: (cell: string) => string | undefined): string[] {
    if (row.hasStrayQuote) return ['A quotation mark is out of place, or is never closed.'];
    const [saved, cells, faults] = [[...row.cells], new Map<string, string>(), new Array<string>()];
    this.#rows.push(saved);
    for (const [at, cell] of saved.entries()) {
      const heading = this.#headings[at] ?? '';
      const column = this.columnNamed(heading);
      if (cell.trim() === '' || formOf(heading) === 'student') continue;
      if (column) {
        const read = (): unknown => cells.set(column.name, column.read(withoutFormulaGuard(cell)));
        const refusal = refusalOf(read);
        if (refusal && this.#hasLostItsPoints(column.name)) this.uncounted.add(heading);
        else if (refusal) faults.push(refusal);
      } else if (formOf(heading)) this.uncounted.add(heading);
      else
        faults.push(
          `${quote(cell)} is under no heading. If it is part of the cell before, put that in quotes.`,
        );
    }

    const student = saved[this.#placeOf('student')] ?? '';
    const stem = findStem(student);
    const other = this.#students.get(stem ?? '');
    // A row that decides nothing can do no harm, and may be that of a student who was removed.
    if (cells.size + faults.length === 0 && (stem === undefined || other)) return [];
    if (stem === undefined)
      return [
        `No student is called ${quote(student)}. Use the NAME of feedback/NAME.txt. If you have removed them, delete this row.`,
      ];
    if (other?.cells.size) return [`${quote(student)} is on line ${other.line} too; keep one row.`];
    this.#students.set(stem, { line: row.line, saved, cells });
    return faults;
  }

  #hasLostItsPoints(name: string): boolean {
    const { rubric, formerColumns } = this.#allowed;
    return !!worthOf(name, formerColumns) && !worthOf(name, partsAndChecksOf(rubric));
  }

  /** Adds the column, if it is not there. */
  #placeOf(name: string): number {
    const at = this.#headings.findIndex((heading) => formOf(heading) === formOf(name));
    return at === -1 ? this.#headings.push(guardFormula(name)) - 1 : at;
  }

  /** Adds the row, if it is not there. */
  #rowOf(stem: string): StudentRow {
    const held = this.#students.get(stem);
    if (held) return held;
    const row = { saved: new Array<string>(), cells: new Map<string, string>() };
    row.saved[this.#placeOf('student')] = stem;
    this.#rows.push(row.saved);
    this.#students.set(stem, row);
    return row;
  }
}

/** The headings are the first row that has `student`, split at the separator that gives it most cells. */
function split(text: string): {
  separator: string;
  titles: CsvRow[];
  headings: CsvRow;
  below: CsvRow[];
} {
  const readings = SEPARATORS.flatMap((separator) => {
    const rows = rowsIn(text.trim() ? text : 'student', separator);
    const at = rows.findIndex(({ cells }) => cells.map(formOf).includes('student'));
    const headings = rows[at];
    // Excel obeys a first line of sep=, but then ignores the byte order mark.
    const titles = rows.slice(0, at).filter(({ cells }) => !/^sep=/i.test(cells[0] ?? ''));
    return headings ? { separator, titles, headings, below: rows.slice(at + 1) } : [];
  });
  const [best] = readings.sort(
    (one, other) => other.headings.cells.length - one.headings.cells.length,
  );
  if (best) return best;
  throw FileError.of('No column is headed "student". Start with a row such as: student,comment', 1);
}

/** A spreadsheet may have saved 007 as 7, so a looser form counts if it fits only one student. */
function stemFinder(stems: readonly string[]): (cell: string) => string | undefined {
  const exactForm = (text: string): string => text.trim().normalize().toLowerCase();
  const exact = new Map(stems.map((stem) => [exactForm(stem), stem]));
  return (cell) => {
    const same = exact.get(exactForm(cell));
    if (same !== undefined) return same;
    const alike = stems.filter((it) => formOf(it) === formOf(cell));
    return alike.length === 1 ? alike[0] : undefined;
  };
}

function formOf(text: string): string {
  return looseForm(withoutFormulaGuard(text.trim()).normalize());
}

function refuse(faults: readonly Omit<Finding, 'severity'>[]): void {
  if (faults.length > 0)
    throw new FileError(faults.slice(0, MOST_FAULTS).map((it) => ({ ...it, severity: 'error' })));
}
