// Canvas: the names in "Download Submissions" and "Re-upload Submissions", and the gradebook that it exports and imports.
import { FileError, listWords, looseForm, quote } from '@parlor/input';
import { groupBy } from '../support/group-by.js';
import { prefer } from '../support/prefer.js';
import { cellOf, columnTitled, guarded, lettersOf, loginsIn } from './cells.js';
import {
  latestFirst,
  type Author,
  type Delivery,
  type FileKind,
  type Gradebook,
  type Match,
  type Person,
  type Restored,
  type Row,
  type Sender,
  type Site,
  type SiteName,
  type Table,
  type WantedColumn,
  type Warning,
} from './site.js';

export const CANVAS: Site = {
  name: 'Canvas',
  gradebookIs: 'a Canvas gradebook, which has the columns Student and ID',
  makesFolders: false,
  readName,
  restoreNames,
  feedbackFilesFor,
  readGradebook,
};

/** A name such as `input_1_2_a.txt` has numbers too, but Canvas's own are larger. */
const LEAST_LIKELY_FILE_ID = 1000;
const LEAST_LIKELY_USER_ID = 100;

/** What follows the user's id. A text or a link that was typed into Canvas has no file id. */
const FILE = /^(?:(?<fileId>\d+)_(?<ownName>.+)|(?<entry>(?:text|link)\.html))$/s;
/** What comes before that: in a quiz, under anonymous grading, and otherwise. */
const AUTHORS = [
  /^(?<name>.*?)(?<id>\d+)_question_\d+$/s,
  /^(?<late>LATE_)?(?<anonymous>anon)_(?<id>\d*[a-z][a-z\d]*)$/i,
  /^(?<name>.*?)(?<late>(?:^|[_-])LATE)?_(?<id>\d+)$/is,
];

/**
 * `lastfirst[_LATE]_USERID_FILEID_filename`. A group's name and a file's may both hold numbers, as
 * in `team_7_104_9004_a.c`, so it is read at each underscore and the first likely reading is taken.
 */
function readName(name: string, knownIds: ReadonlySet<string>): SiteName | undefined {
  const readings = [...name.matchAll(/_/g)].flatMap(
    ({ index }) => readingOf(name.slice(0, index), name.slice(index + 1)) ?? [],
  );
  const isKnown = (it: SiteName): boolean => isAnonymous(it) || knownIds.has(it.id ?? '');
  const untilLate = readings.slice(0, readings.findIndex(({ isLate }) => isLate) + 1 || undefined);
  return prefer(untilLate, [
    isKnown,
    (it): boolean => !it.isDoubtful,
    (it): boolean => isKnown(it) || Number(it.id) >= LEAST_LIKELY_USER_ID,
  ])[0];
}

function readingOf(start: string, rest: string): SiteName | undefined {
  const file = FILE.exec(rest)?.groups;
  const author = AUTHORS.find((pattern) => pattern.test(start))?.exec(start)?.groups;
  if (!file || !author) return undefined;
  const { name, anonymous, id = '', late } = author;
  return {
    site: CANVAS.name,
    name: name || `${anonymous ?? 'user'} ${id}`,
    id,
    isLate: late !== undefined,
    ownName: file.ownName ?? file.entry ?? '',
    fileId: Number(file.fileId ?? 0),
    isDoubtful: Number(file.fileId ?? 0) < LEAST_LIKELY_FILE_ID,
  };
}

function isAnonymous({ id }: Author): boolean {
  return /\D/.test(id ?? '');
}

/** A file that is uploaded again gains a count, and in the end a UUID, before its first dot. */
const RENAMED =
  /^(?<stem>[^.]+?)-(?:(?<count>[1-9]\d?)|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?<ending>\..*)?$/is;

/** `Game-1.java` does not compile, and `#include "seats.h"` does not find `seats-1.h`. */
function restoreNames(oldestFirst: readonly string[], code: string): Restored[] {
  const ownNameOf = (file: string): string => {
    const shorter = file.replace(RENAMED, '$<stem>$<ending>');
    return shorter === file || code.includes(file) ? file : shorter;
  };
  return groupBy(oldestFirst, ownNameOf).flatMap(([name, files]) =>
    // Otherwise the numbers are the student's own, as in part-1.c and part-2.c.
    files.length === 1 || areUploadsOf(name, files, code)
      ? { file: files.at(-1) ?? name, name, replaces: files.slice(0, -1) }
      : [],
  );
}

function areUploadsOf(name: string, oldestFirst: readonly string[], code: string): boolean {
  const counts = oldestFirst.map((file) =>
    file === name ? 0 : Number(RENAMED.exec(file)?.groups?.count ?? Infinity),
  );
  if (counts.every((count, at) => count === at) || counts.includes(Infinity)) return true;
  const stem = name.replace(/\..*/s, '').replace(/\W/g, '\\$&');
  const use = new RegExp(String.raw`\b(import|from|class)\s+${stem}\b|/${stem}["']`);
  return !oldestFirst.includes(name) && (code.includes(name) || use.test(code));
}

/** Feedback reaches a student under the name of a file of theirs, so it must be of that kind. The best come first. */
const KINDS: readonly (readonly [RegExp, FileKind])[] = [
  [/\.zip$/i, 'zip'],
  [
    /^[^.]*$|\.(txt|md|[ch](pp|xx|\+\+)?|cc|hh|cs|java|kt|py|[cm]?[jt]s|rb|rs|go|pl|sh|dat)$/i,
    'text',
  ],
  [/\.(tgz|tar\.gz)$/i, 'tgz'],
  [/\.tar$/i, 'tar'],
  [/\.pdf$/i, 'pdf'],
];

function feedbackFilesFor({ id, uploads }: Sender): Delivery {
  if (!uploads) return { whyNot: 'their files’ names were not kept. Give their download again' };
  const files = uploads.flatMap((name) => {
    const { ownName, fileId } = readName(name.normalize(), new Set([id ?? ''])) ?? {};
    return ownName ? { ownName, fileId, start: name.normalize().slice(0, -ownName.length) } : [];
  });
  if (files.length === 0) return { whyNot: 'Canvas takes none for a text entry or a link' };
  if (files.some(({ start }) => /\d_question_\d+_\d+_$/.test(start)))
    return { whyNot: 'Canvas takes none for a quiz' };

  for (const [ending, kind] of KINDS) {
    const [file] = files.filter(({ ownName }) => ending.test(ownName)).sort(latestFirst);
    if (!file) continue;
    // Canvas takes the first two parts that are all digits for the ids, as the 7 of team_7 would be,
    // and ignores a file whose last part starts with "link". It shows neither change to the student.
    const start = file.start.replace(/(?<=^|_)\d+(?=_.*\d+_\d+_$)/g, (part) => `no${part}`);
    return { names: [start + file.ownName.replace(/(?<=^|_)(?=link[^_]*$)/, 'on-')], kind };
  }
  return {
    whyNot: 'it would arrive under the name of their file, and could not be opened as that',
  };
}

/** The columns that identify a student, as an import must spell and order them. */
const NAME_TITLES = [['Student'], ['LastName', 'FirstName']];
const ID_TITLES = ['ID', 'SIS User ID', 'SIS Login ID', 'Integration ID', 'Root Account'];
const LAST_TITLE = 'Section';
/** Canvas ends the title of each assignment with its number. */
const ASSIGNMENT = /\(\d+\)\s*$/;
const NOT_FOR_MARKING = new Map([
  ['EX', 'they are excused'],
  ['N/A', 'it was not assigned to them'],
]);

/** An import applies every column that it is given, so only this assignment's is kept. */
function readGradebook(table: Table, wanted: WantedColumn): Gradebook | undefined {
  const start = table.rows.findIndex((row) => nameTitlesIn(row) && columnTitled('ID', row) !== -1);
  if (start === -1) return undefined;
  const [headings = [], ...below] = table.rows.slice(start);
  const nameTitles = nameTitlesIn(headings) ?? [];
  const idTitles = ID_TITLES.filter((title) => columnTitled(title, headings) !== -1);
  const identity = [...nameTitles, ...idTitles, LAST_TITLE];
  const cellIn = (row: Row, title: string): string => row[columnTitled(title, headings)] ?? '';
  // A spreadsheet may have saved 101 as 101.0.
  const idIn = (row: Row): string => cellIn(row, 'ID').replace(/\s|[.,]0+\s*$/g, '');
  const markIn = (row: Row, title: string): string =>
    cellOf(row, headings.indexOf(title)).toUpperCase();

  const title = titleFor(
    wanted,
    headings.filter((heading) => columnTitled(heading, identity) === -1),
    (title) => below.some((row) => idIn(row) !== '' && !/^(N\/A|EX|)$/.test(markIn(row, title))),
  );
  if (columnTitled(title, identity) !== -1)
    throw FileError.of(`${quote(title)} says who a student is, and cannot take the marks.`);
  const isNew = !headings.includes(title);
  const people = below.flatMap((row, at): Person | [] => {
    if (idIn(row) === '') return [];
    return {
      row: at + 1,
      id: idIn(row),
      name: nameTitles.map((title) => cellIn(row, title).trim()).join(', '),
      logins: loginsIn(row, headings),
      closedAs: NOT_FOR_MARKING.get(markIn(row, title)),
    };
  });
  const rows = [
    [...identity, title],
    ...below.map((row) => [
      ...identity.map((it) => (it === 'ID' ? idIn(row) : guarded(cellIn(row, it)))),
      row[headings.indexOf(title)] ?? '',
    ]),
  ];
  // Between the headings and the students, only "Points Possible" has a name.
  const outOfRow = rows.slice(0, people[0]?.row).findLastIndex((row, at) => at && cellOf(row, 0));
  const outOf = cellOf(rows[outOfRow], identity.length);
  return {
    site: CANVAS.name,
    rows,
    // An import takes no tabs, and would read a byte order mark as part of the first heading.
    separator: table.separator.replace('\t', outOf.includes(',') ? ';' : ','),
    takesByteOrderMark: false,
    mayPenaliseToo: true,
    people,
    column: identity.length,
    outOf,
    outOfRow,
    peopleOf: () => (author) => people.filter(({ id }) => id === author.id),
    warningsOn: (matches) => [...(isNew ? [aboutNewColumn(title)] : []), ...warningsOn(matches)],
  };
}

function nameTitlesIn(row: Row): string[] | undefined {
  return NAME_TITLES.find((titles) => titles.every((title) => columnTitled(title, row) !== -1));
}

/** The title that takes the marks, which may be a new one. */
function titleFor(
  { asked, assignment }: WantedColumn,
  titles: Row,
  hasMarks: (title: string) => boolean,
): string {
  const wanted = looseForm(asked ?? assignment);
  const assignments = titles.filter((title) => ASSIGNMENT.test(title));
  const named = titles.filter((title) =>
    [title, title.replace(ASSIGNMENT, '')].map(looseForm).includes(wanted),
  );
  const fitting =
    named.length > 0 ? named : assignments.filter((title) => looseForm(title).includes(wanted));
  if (fitting.length > 1)
    throw FileError.of(
      `The marks could go under ${listWords(fitting.map(quote))}. Choose with --column.`,
    );
  const [title] = fitting;
  if (asked !== undefined) return title ?? asked;
  if (title !== undefined && named.length === 0 && hasMarks(title))
    throw FileError.of(
      `${quote(title)} has marks already. Say with --column which title takes the new ones.`,
    );
  const [only] = assignments.filter((it) => assignments.length === 1 && !hasMarks(it));
  return title ?? only ?? assignment.replace(/^./, (first) => first.toUpperCase());
}

function aboutNewColumn(title: string): Warning {
  return {
    text: `The marks are in a new column, ${quote(title)}, which Canvas will make a new assignment. To fill in another, use --column`,
  };
}

function warningsOn(matches: readonly Match[]): Warning[] {
  const own = matches.filter(({ author }) => author.site === CANVAS.name);
  const isUnderOtherName = ({ author, people: [person] }: Match): boolean =>
    person !== undefined &&
    author.name !== `user ${author.id}` &&
    !lettersOf(person.name).includes(lettersOf(author.name));
  return [
    {
      text: 'Anonymous work cannot be matched to the gradebook, as no export has its ids. Enter these marks in SpeedGrader',
      about: own.map(({ author }) => author).filter(isAnonymous),
    },
    {
      text: 'This may be group work, which Canvas files under one member’s id. If it is not just a change of name, give all the members the group’s latest mark',
      about: own.filter(isUnderOtherName).map(({ author, people }) => ({
        name: `${author.name}, under ${people[0]?.name} (${author.id})`,
      })),
    },
  ];
}
