import { FileError, fileText, listWords, looseForm, quote } from '@parlor/input';
import Papa from 'papaparse';
import { loadFile } from '../../console/load-file.js';
import { capitalised } from '../output/words.js';

const MAX_ROSTER_BYTES = 32 * 2 ** 20;
const SEPARATORS = [',', ';', '\t'];

/** Moodle's "Participant 123", in any language. */
const PARTICIPANT = /^\p{L}[\p{L}\p{M}/*:·() .-]*?(\d+)$/u;
/** Canvas ends the title of each assignment with its number. */
const CANVAS_ASSIGNMENT = /\(\d+\)\s*$/;
const NUMBER = /^\d+([.,]\d+)?$/;

type Row = readonly string[];

/** A gradebook from Canvas or a worksheet from Moodle. */
export interface Roster extends Layout {
  /** From the headings down. */
  readonly rows: readonly Row[];
  readonly separator: string;
  readonly lineEnd: string;
}

/** Where things are in a roster. Rows and columns count from 0. */
interface Layout {
  readonly people: readonly Person[];
  /** One past the last, if the marks need a new column. */
  readonly column: number;
  readonly title: string;
  /** What the site thinks that the assignment is out of. */
  readonly outOf: string;
  /** Canvas's "Points Possible". */
  readonly outOfRow?: number;
}

export interface Person {
  readonly row: number;
  readonly id: string;
  readonly name: string;
}

/** `column` is the title of the one to fill in, if the grader has said. */
export function loadRoster(
  path: string,
  assignment: string,
  column: string | undefined,
): Promise<Roster> {
  return loadFile(path, MAX_ROSTER_BYTES, (bytes) => readRoster(bytes, assignment, column));
}

/** Throws a `FileError`. */
export function readRoster(bytes: Uint8Array, assignment: string, column?: string): Roster {
  const saved = fileText(bytes, MAX_ROSTER_BYTES);
  const lineEnd = saved.includes('\r') ? '\r\n' : '\n';
  const text = saved.replace(/\r\n?/g, '\n');
  for (const separator of SEPARATORS) {
    const { data, errors } = Papa.parse<string[]>(text, {
      delimiter: separator,
      newline: '\n',
      skipEmptyLines: 'greedy',
    });
    const start = data.findIndex(
      (row, at) => isCanvasHeading(row) || isMoodleHeading(row, data[at + 1]),
    );
    if (start === -1) continue;
    if (errors.length > 0)
      throw FileError.of('A quotation mark is out of place. Export the file again.');
    const rows = data.slice(start);
    const layout = isCanvasHeading(rows[0] ?? [])
      ? canvasLayout(rows, assignment, column)
      : moodleLayout(rows, column);
    return { ...layout, rows, separator, lineEnd };
  }
  throw FileError.of(
    'This is neither a Canvas gradebook, which has the columns Student and ID, nor a Moodle worksheet, whose rows start as "Participant 123" does.',
  );
}

function isCanvasHeading(row: Row): boolean {
  return columnTitled('Student', row) !== -1 && columnTitled('ID', row) !== -1;
}

/** In another language, it is known by the row below it. */
function isMoodleHeading(row: Row, below: Row = []): boolean {
  if (columnTitled('Identifier', row) !== -1) return true;
  return below.length > 1 && PARTICIPANT.test(below[0]?.trim() ?? '');
}

function columnTitled(title: string, headings: Row): number {
  return headings.findIndex((heading) => looseForm(heading) === looseForm(title));
}

function canvasLayout(rows: readonly Row[], assignment: string, asked: string | undefined): Layout {
  const [headings = []] = rows;
  const [names, ids] = [columnTitled('Student', headings), columnTitled('ID', headings)];
  const people = rows
    .map((cells, row) => ({ row, id: idIn(cells[ids]), name: cells[names]?.trim() ?? '' }))
    .filter(({ row, id }) => row > 0 && id !== '');
  // Between the headings and the students, only this row has numbers.
  const outOfRow = rows.findLastIndex(
    (cells, row) => row > 0 && row < (people[0]?.row ?? 0) && (cells[names]?.trim() ?? '') !== '',
  );
  const isUnmarked = (title: string): boolean =>
    people.every(({ row }) => !rows[row]?.[headings.indexOf(title)]?.trim());
  const title =
    canvasTitle(headings, asked ?? assignment) ??
    asked ??
    soleTitle(headings, isUnmarked) ??
    capitalised(assignment);
  const isGuess = asked === undefined && !isTitled(title, assignment);
  if (isGuess && !isUnmarked(title))
    throw FileError.of(
      `${quote(title)} has marks already. Say with --column which title takes the new ones.`,
    );
  const column = headings.includes(title)
    ? headings.indexOf(title)
    : Math.max(...rows.map(({ length }) => length));
  return { people, column, title, outOf: rows[outOfRow]?.[column] ?? '', outOfRow };
}

/** A spreadsheet may have saved 101 as 101.0. */
function idIn(cell: string = ''): string {
  return cell.trim().replace(/^(\d+)[.,]0+$/, '$1');
}

function isTitled(title: string, wanted: string): boolean {
  return [title, title.replace(CANVAS_ASSIGNMENT, '')].map(looseForm).includes(looseForm(wanted));
}

function canvasTitle(headings: Row, wanted: string): string | undefined {
  const isNamed = (title: string): boolean => isTitled(title, wanted);
  const mentions = (title: string): boolean =>
    CANVAS_ASSIGNMENT.test(title) && looseForm(title).includes(looseForm(wanted));
  const titles = headings.some(isNamed) ? headings.filter(isNamed) : headings.filter(mentions);
  if (titles.length <= 1) return titles[0];
  throw FileError.of(
    `The marks could go under ${listWords(titles.map((it) => quote(it)))}. Choose with --column.`,
  );
}

function soleTitle(headings: Row, isUnmarked: (title: string) => boolean): string | undefined {
  const [title, second] = headings.filter((heading) => CANVAS_ASSIGNMENT.test(heading));
  return title !== undefined && second === undefined && isUnmarked(title) ? title : undefined;
}

function moodleLayout(rows: readonly Row[], asked: string | undefined): Layout {
  const [headings = []] = rows;
  const identifiers = Math.max(0, columnTitled('Identifier', headings));
  const fullNames = columnTitled('Full name', headings);
  const people = rows.flatMap((cells, row) => {
    const identifier = cells[identifiers]?.trim() ?? '';
    const name = cells[fullNames === -1 ? identifiers + 1 : fullNames]?.trim() ?? '';
    const [, id] = (row > 0 && PARTICIPANT.exec(identifier)) || [];
    return id === undefined ? [] : { row, id, name: /^\d*$/.test(name) ? identifier : name };
  });
  if (!people[0]) throw FileError.of('No row has an identifier such as "Participant 123".');
  const first = rows[people[0].row] ?? [];
  // The headings are in the teacher's language, but the grade always comes just before its maximum.
  const isMaximum = (cell: string, at: number): boolean =>
    NUMBER.test(cell.trim()) && people.every(({ row }) => rows[row]?.[at] === cell);
  const titled = columnTitled(asked ?? 'Grade', headings);
  const column = titled !== -1 || asked !== undefined ? titled : first.findLastIndex(isMaximum) - 1;
  if (column < 1) {
    throw FileError.of(
      `No column is titled ${quote(asked ?? 'Grade')}. Give --column one of ${listWords(headings.slice(1).map((it) => quote(it)))}.`,
    );
  }
  const outOf = first[column + 1] ?? '';
  return {
    people,
    column,
    title: headings[column] ?? '',
    outOf: NUMBER.test(outOf.trim()) ? outOf : '',
  };
}
