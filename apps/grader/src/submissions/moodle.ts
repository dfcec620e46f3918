// Moodle: the names in "Download all submissions", and the grading worksheet. Both are in the teacher's language.
import { FileError, listWords, quote } from '@parlor/input';
import { prefer } from '../support/prefer.js';
import { cellOf, columnTitled, guarded, isNumber, lettersOf, loginsIn } from './cells.js';
import {
  type Author,
  type Delivery,
  type Gradebook,
  type Person,
  type Row,
  type Sender,
  type Site,
  type SiteName,
  type Table,
  type WantedColumn,
  type Warning,
} from './site.js';

export const MOODLE: Site = {
  name: 'Moodle',
  gradebookIs: 'a Moodle worksheet, whose rows start as "Participant 123" does',
  makesFolders: true,
  readName,
  couldBeOne,
  feedbackFilesFor,
  readGradebook,
};

/** The id is a participant's or a group's, and nothing says which. The default group has none. */
const NAME = /^(?<name>.+?)(_(?<id>\d+))?_assignsubmission_[a-z]+(_(?<ownName>.*))?$/s;

function readName(fileName: string): SiteName | undefined {
  const { name, id = null, ownName = '' } = NAME.exec(fileName)?.groups ?? {};
  if (name === undefined) return undefined;
  return { site: MOODLE.name, name: name === 'Participant' ? `${name} ${id}` : name, id, ownName };
}

/** A group and a participant may have one number. A new name keeps a word of the old, unless that hid it. */
function couldBeOne(name: string, otherName: string): boolean {
  const [words = [], others = []] = [name, otherName].map((it) =>
    it.split(/[\s-]+/).map(lettersOf),
  );
  const isBlind = [...words, ...others].includes('participant');
  return (
    name === otherName || isBlind || words.some((word) => word.length > 1 && others.includes(word))
  );
}

/** Moodle goes by the number alone, so a group's number would send its feedback to a stranger. */
function feedbackFilesFor(_: Sender, people: readonly Person[] | undefined): Delivery {
  if (!people)
    return {
      whyNot:
        'only Moodle’s worksheet tells a student’s number from a group’s. Give it with --roster',
    };
  if (people.length === 0) return { whyNot: 'no row of the worksheet is theirs alone' };
  const names = people.map(
    ({ name, id }) =>
      `${name.replace(/[_/\\:*?"<>|\p{Cc}]/gu, ' ').replace(/^[ .]*$|^\./, '-')}_${id}_assignsubmission_file_feedback.txt`,
  );
  return { names, kind: 'text' };
}

/** "Participant 123", in any language. */
const IDENTIFIER = /^\p{L}[\p{L}\p{M}/*:·() .-]*?\s*(?<id>\d+)$/u;

/** The participants' rows, under their headings. */
class Worksheet {
  readonly identifiers: number;
  /** -1 with blind marking. */
  readonly names: number;
  readonly rows: readonly Row[];

  constructor(
    readonly headings: Row,
    below: readonly Row[],
  ) {
    this.identifiers = Math.max(0, this.titled('Identifier'));
    this.rows = below.filter((row) => IDENTIFIER.test(cellOf(row, this.identifiers)));
    // Otherwise the status comes second, and most rows share theirs.
    const areNames = 2 * new Set(this.cellsIn(1)).size >= this.rows.length;
    this.names = this.isEnglish ? this.titled('Full name') : areNames ? 1 : -1;
  }

  /** In English a column is known by its title, and otherwise by its cells and its place. */
  get isEnglish(): boolean {
    return this.titled('Identifier') !== -1;
  }

  titled(title: string): number {
    return columnTitled(title, this.headings);
  }

  cellsIn(column: number): string[] {
    return this.rows.map((row) => cellOf(row, column));
  }

  columnsWhere(test: (column: number) => boolean): number[] {
    return [...this.headings.keys()].filter(test);
  }

  /** What every row has in a column, if they all have the same. */
  constantIn(column: number): string {
    const [only = '', other] = new Set(this.cellsIn(column));
    return other === undefined ? only : '';
  }

  /** A scale has a line for each of its items. */
  isScale(column: number): boolean {
    return column === this.titled('Scale') || this.constantIn(column).includes('\n');
  }

  /** A dash stands for never. */
  hasDates(column: number): boolean {
    return this.cellsIn(column).every((cell) => /^-$|\d{4}.*\d[:.h]\d\d|\d:\d\d/.test(cell));
  }

  couldHoldMarks(column: number): boolean {
    const items = this.constantIn(column + 1).split(/\r?\n/);
    const isMark = (cell: string): boolean =>
      /^-?$/.test(cell) || isNumber(cell) || (this.isScale(column + 1) && items.includes(cell));
    return this.cellsIn(column).every(isMark);
  }
}

function readGradebook(table: Table, { asked }: WantedColumn): Gradebook | undefined {
  const start = table.rows.findIndex((row, at) => isHeadings(row, table.rows[at + 1]));
  if (start === -1) return undefined;
  const [headings = [], ...below] = table.rows.slice(start);
  const sheet = new Worksheet(headings, below);
  if (sheet.rows.length === 0)
    throw FileError.of('No row has an identifier such as "Participant 123".');

  const column = gradeColumnOf(sheet, asked);
  const people = sheet.rows.map((row) => personOn(row, below.indexOf(row) + 1, sheet, column));
  const isGraders = gradersColumnsOf(sheet, column);
  const outOf = sheet.constantIn(column + 1);
  const isNobodysOwn = (author: Author): boolean => !people.some((it) => isTheirs(it, author));
  return {
    site: MOODLE.name,
    rows: [
      headings,
      ...below.map((row) => row.map((cell, at) => (isGraders(at) ? cell : guarded(cell)))),
    ],
    separator: table.separator,
    takesByteOrderMark: true,
    comments: { column: commentColumnOf(sheet, column), cellFor: asHtml },
    people,
    column,
    outOf: isNumber(outOf) ? outOf : '',
    refusal: sheet.isScale(column + 1)
      ? `the assignment is marked on a scale (${outOf.split(/\r?\n/).join(', ')}), and Moodle would drop a number. Set its grade type to Point, and download the worksheet again`
      : undefined,
    peopleOf: (authors) => matcher(people, groupsIn(sheet, column, authors.filter(isNobodysOwn))),
    isRenamedGroup: (earlier, later) =>
      [earlier, later].every(isNobodysOwn) && groupsIn(sheet, column, [later]).length > 0,
    warningsOn: (matches): Warning[] => [
      {
        text: 'Only a draft, which was never submitted, has been marked for',
        about: people.filter((it) => it.isDraft && matches.some((m) => m.people.includes(it))),
      },
    ],
  };
}

/** In another language, they are known by the row below them. */
function isHeadings(row: Row, below: Row = []): boolean {
  return (
    columnTitled('Identifier', row) !== -1 ||
    (below.length > 1 && IDENTIFIER.test(cellOf(below, 0)))
  );
}

/** The grade comes just before its maximum or its scale, which is the same for everyone. */
function gradeColumnOf(sheet: Worksheet, asked: string | undefined): number {
  const isMaximum = (column: number): boolean => {
    const cell = sheet.constantIn(column);
    // A spreadsheet drops the decimals. The date of the hand-in still follows soon after.
    const isInPlace = [1, 2, 3].some((step) => sheet.hasDates(column + step));
    return /^\d+[.,]\d\d$/.test(cell) || (isNumber(cell) && isInPlace);
  };
  const titled = sheet.titled(asked ?? 'Grade');
  const [column, other] =
    titled !== -1 || asked !== undefined
      ? [titled]
      : sheet.columnsWhere(
          (at) =>
            sheet.couldHoldMarks(at) &&
            !sheet.hasDates(at) &&
            (sheet.isScale(at + 1) || isMaximum(at + 1)),
        );
  if (column === undefined || column === -1 || other !== undefined) {
    const cause =
      asked === undefined
        ? 'It is not clear which column takes the marks'
        : `No column is titled ${quote(asked)}`;
    const titles = sheet.headings.filter((_, at) => sheet.couldHoldMarks(at)).map(quote);
    throw FileError.of(`${cause}. Give --column ${listWords(titles) || 'its title'}.`);
  }
  if (sheet.couldHoldMarks(column)) return column;
  throw FileError.of(
    `${quote(cellOf(sheet.headings, column))} holds text that is no mark, which would be written over.`,
  );
}

/** Students type their names, profiles and online text. */
function gradersColumnsOf(sheet: Worksheet, grades: number): (column: number) => boolean {
  const feedbackFollows = lastDateColumnOf(sheet, grades);
  return (column) =>
    [grades, sheet.titled('Feedback comments')].includes(column) ||
    (feedbackFollows !== -1 && column > feedbackFollows && column !== sheet.titled('Online text'));
}

/** The feedback comes after it. */
function lastDateColumnOf(sheet: Worksheet, grades: number): number {
  if (sheet.isEnglish) return sheet.titled('Last modified (grade)');
  return sheet.columnsWhere((at) => at > grades && sheet.hasDates(at))[1] ?? -1;
}

/** -1 if the assignment takes no comments, or it is not clear where. */
function commentColumnOf(sheet: Worksheet, grades: number): number {
  if (sheet.isEnglish) return sheet.titled('Feedback comments');
  const last = sheet.headings.length - 1;
  return lastDateColumnOf(sheet, grades) === last - 1 ? last : -1;
}

/**
 * Moodle shows the cell as HTML, and would show an apostrophe that guarded a formula. So only what
 * would be taken for markup or a formula is spelt out: `vector<int>` and `- late` stay text in both.
 */
function asHtml(comment: string): string {
  return comment.replace(/^[=+@-]|<(?=[a-z/!?])|&(?=#?\w+;)/gi, (it) => `&#${it.charCodeAt(0)};`);
}

interface Participant extends Person {
  readonly identifier: string;
  readonly isDraft: boolean;
  readonly hasHandedInNothing: boolean;
}

/** "Submitted for grading - 2 days 1 hour late". The date of an extension has a year. */
const LATE_IN_ANY_LANGUAGE = / - (?!.*\d{4})[^-]*\d+ \p{L}/u;

function personOn(cells: Row, row: number, sheet: Worksheet, grades: number): Participant {
  const under = (title: string): string => cellOf(cells, sheet.titled(title));
  const identifier = cellOf(cells, sheet.identifiers);
  const name = cellOf(cells, sheet.names);
  const status = under('Status');
  const isLate = sheet.isEnglish
    ? /\blate\b/i.test(status)
    : cells.slice(Math.max(1, grades - 2), grades).some((it) => LATE_IN_ANY_LANGUAGE.test(it));
  return {
    row,
    id: IDENTIFIER.exec(identifier)?.groups?.id ?? '',
    identifier,
    name: name || identifier,
    logins: loginsIn(cells, sheet.headings),
    // An older worksheet does not know of a late hand-in, so only an extension says "on time".
    isLate: isLate || (/\bextension\b/i.test(status) ? false : undefined),
    isDraft: /^draft\b/i.test(status),
    hasHandedInNothing: /^no submission\b/i.test(status),
    closedAs: /^no$/i.test(under('Grade can be changed')) ? 'the grade is locked' : undefined,
  };
}

/** Each participant's group, if the assignment is for groups. */
function groupsIn(sheet: Worksheet, grades: number, authors: readonly Author[]): string[] {
  if (sheet.isEnglish)
    return sheet.titled('Group') === -1 ? [] : sheet.cellsIn(sheet.titled('Group'));
  // In another language, it is the column before the grade, or before the marker, that names some of them.
  const names = new Set(authors.map(({ name }) => name));
  const namesAuthors = (at: number): boolean =>
    at >= Math.max(2, grades - 2) &&
    at < grades &&
    sheet.cellsIn(at).some((cell) => names.has(cell.normalize().replaceAll('_', ' ')));
  return sheet
    .columnsWhere(namesAuthors)
    .slice(-1)
    .flatMap((at) => sheet.cellsIn(at));
}

function matcher(
  people: readonly Participant[],
  groups: readonly string[],
): (author: Author) => Person[] {
  return (author) => {
    const own = people.filter((person) => isTheirs(person, author));
    if (own.length > 0) return own;
    // A file's name loses some of a group's punctuation, so "C#" and "C++" must match exactly.
    const alike = [...new Set(groups)].filter((it) => lettersOf(it) === lettersOf(author.name));
    const [group, other] = prefer(alike, [(it): boolean => it.normalize() === author.name]);
    if (!group || other !== undefined) return [];
    // A name can pass to another group, and the worksheet has nothing else to know a group by.
    return people.filter((it, at) => groups[at] === group && !it.hasHandedInNothing);
  };
}

/** The number alone proves nothing, as it may be a group's. Older Moodles write "Group-Full Name". */
function isTheirs({ id, name, identifier }: Participant, author: Author): boolean {
  if (id !== author.id) return false;
  const spellingOf = (text: string): string => text.split(/\s+/).map(lettersOf).sort().join('');
  const given = lettersOf(author.name);
  return (
    [given, `${given}${author.id}`].includes(lettersOf(identifier)) ||
    (given.endsWith(lettersOf(name)) && lettersOf(name) !== '') ||
    spellingOf(author.name) === spellingOf(name)
  );
}
