import { escapeUnsafe, quote } from '@parlor/input';
import Papa from 'papaparse';
import { groupBy } from '../support/group-by.js';
import type { Mark } from '../marks/mark.js';
import { cellOf } from '../submissions/cells.js';
import type { Author, Person, Warning } from '../submissions/site.js';
import { matchPeople } from './match-people.js';
import type { Roster } from '../submissions/roster.js';

type Marked = Author & Pick<Mark, 'label' | 'points' | 'outOf' | 'comment' | 'latePenalty'>;

/** A row of the roster that has a hand-in. */
type Entry = Person & Pick<Mark, 'points' | 'comment' | 'latePenalty'>;

export interface Upload {
  readonly text: string;
  /** The title of the marks' column, and how many it has been given. */
  readonly title: string;
  readonly count: number;
  /** Whatever did not fit. */
  readonly warnings: readonly string[];
}

/** The roster with the marks in it. */
export function fillRoster(roster: Roster, marks: readonly Marked[]): Upload {
  const { column, outOfRow, refusal } = roster;
  const { matches, contested } = matchPeople(roster, marks);
  const entries = [...matches].flatMap(([{ points, comment, latePenalty }, people]) =>
    people.map((person) => ({ ...person, points, comment, latePenalty })),
  );
  const given = entries.filter((it) => it.points !== null && !it.closedAs && !refusal);

  const cells = new Map(given.map(({ row, points }) => [row, points]));
  if (outOfRow !== undefined && roster.outOf === '') cells.set(outOfRow, marks[0]?.outOf ?? 0);
  const decimalMark = roster.outOf.includes(',') ? ',' : '.';
  const comments = commentsFor(roster, entries);
  const rows = roster.rows.map((row, at) => {
    const length = Math.max(roster.rows[0]?.length ?? 0, row.length);
    const whole = Array.from({ length }, (_, cell) => row[cell] ?? '');
    if (cells.has(at)) whole[column] = `${cells.get(at)}`.replace('.', decimalMark);
    if (comments.cells.has(at)) whole[comments.column] = comments.cells.get(at) ?? '';
    return whole;
  });

  const table = Papa.unparse(rows, { delimiter: roster.separator, newline: roster.lineEnd });
  const warnings = [
    ...roster.warningsOn([...matches].map(([author, people]) => ({ author, people }))),
    ...warningsOnWho(roster, matches, contested),
    ...(refusal
      ? [{ text: `No marks are written, as ${refusal}` }]
      : warningsOnMarks(roster, entries, marks[0]?.outOf)),
    ...comments.warnings,
  ];
  return {
    text: `${roster.takesByteOrderMark ? '\ufeff' : ''}${table}${roster.lineEnd}`,
    title: cellOf(rows[0], column),
    count: given.length,
    warnings: warnings.map((it) => withNamesakesApart(it, roster)).flatMap(inWords),
  };
}

/** The cells of the comments' column, by row. A row with no comment of ours keeps its own. */
function commentsFor(
  { comments, rows }: Roster,
  entries: readonly Entry[],
): { column: number; cells: Map<number, string>; warnings: Warning[] } {
  const given = entries.filter(({ comment, closedAs }) => comment && !closedAs);
  if (!comments || comments.column === -1) {
    const text = 'The roster has no column for comments, so only the feedback has those for';
    return { column: -1, cells: new Map(), warnings: comments ? [{ text, about: given }] : [] };
  }
  const { column, cellFor } = comments;
  const cells = new Map(given.map(({ row, comment }) => [row, cellFor(comment)]));
  const about = given.filter(
    ({ row }) => !['', cells.get(row)].includes(cellOf(rows[row], column)),
  );
  return { column, cells, warnings: [{ text: 'The earlier comment is replaced for', about }] };
}

function warningsOnWho(
  roster: Roster,
  matches: ReadonlyMap<Marked, Person[]>,
  contested: readonly Person[],
): Warning[] {
  const matched = new Set([...matches.values(), contested].flat());
  return [
    {
      text: 'Handed in, but with no row of their own in the roster',
      about: [...matches].flatMap(([{ label }, people]) => (people[0] ? [] : { name: label })),
    },
    { text: 'No mark is written, as more than one hand-in fits', about: contested },
    {
      text: 'In the roster, but with nothing handed in',
      about: roster.people.filter((person) => !matched.has(person) && !person.closedAs),
    },
  ];
}

function warningsOnMarks(roster: Roster, entries: readonly Entry[], outOf?: number): Warning[] {
  const title = quote(cellOf(roster.rows[0], roster.column));
  const numberIn = (cell: string): number => Number(cell.replace(',', '.'));
  const earlierOf = ({ row }: Entry): string => cellOf(roster.rows[row], roster.column);
  const hadMarks = entries.filter((it) => !it.closedAs && earlierOf(it) !== '');
  const isOutOfOther = numberIn(roster.outOf) > 0 && numberIn(roster.outOf) !== outOf;
  const otherMaximum = `${title} is out of ${roster.outOf} in the roster, and these marks are out of ${outOf}. A --rubric can make them agree`;
  return [
    ...(isOutOfOther ? [{ text: otherMaximum }] : []),
    ...groupBy(entries, ({ closedAs }) => closedAs).flatMap(([cause, about]) =>
      cause ? { text: `No mark is written, as ${cause}`, about } : [],
    ),
    {
      text: `The earlier mark under ${title} is replaced for`,
      about: hadMarks.filter((it) => it.points !== null && numberIn(earlierOf(it)) !== it.points),
    },
    {
      text: 'The roster’s earlier mark stays for',
      about: hadMarks.filter(({ points }) => points === null),
    },
    {
      text: `If the course has a late policy in ${roster.site}, that comes on top of the rubric’s penalty for`,
      about: entries.filter((it) => roster.mayPenaliseToo && it.points !== null && it.latePenalty),
    },
  ];
}

function withNamesakesApart({ text, about }: Warning, { people }: Roster): Warning {
  const isShared = (name: string): boolean => people.filter((it) => it.name === name).length > 1;
  return {
    text,
    about: about?.map(({ name, id }) => ({
      name: id && isShared(name) ? `${name} (${id})` : name,
    })),
  };
}

export function inWords({ text, about }: Warning): string[] {
  const names = about ? `: ${about.map(({ name }) => name).join('; ')}` : '';
  return about?.length === 0 ? [] : [escapeUnsafe(`${text}${names}.`)];
}
