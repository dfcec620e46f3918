import { guardFormula } from '@parlor/delimited';
import { escapeUnsafe, quote } from '@parlor/input';
import Papa from 'papaparse';
import { groupBy } from '../group-by.js';
import type { Mark } from '../marks/mark.js';
import { nameOf } from '../output/words.js';
import type { Person, Roster } from './roster.js';

/** What the sites write themselves, and must get back as it was: a dash for nothing, or a number. */
const HARMLESS = /^-?$|^[+-][\d.,]+%?$/;

interface Entry extends Pick<Mark, 'points' | 'outOf'> {
  readonly name: string;
  readonly person: Person | undefined;
}

/** The roster with the marks in it, and whatever did not fit. */
export function fillRoster(
  roster: Roster,
  marks: Iterable<Mark>,
): { text: string; warnings: string[] } {
  const { column, title, outOfRow = -1 } = roster;
  const entries = entriesOf(roster, marks);
  const width = Math.max(column + 1, roster.rows[0]?.length ?? 0);
  const rows = roster.rows.map((row) =>
    Array.from({ length: Math.max(width, row.length) }, (_, at) => row[at] ?? ''),
  );
  const put = (row: number, text: string): void => {
    const cells = rows[row];
    if (cells) cells[column] = text;
  };
  const written = (points: number): string =>
    String(points).replace('.', roster.outOf.includes(',') ? ',' : '.');

  put(0, title);
  if (roster.outOf.trim() === '') put(outOfRow, written(entries[0]?.outOf ?? 0));
  for (const { person, points } of entries)
    if (person && points !== null) put(person.row, written(points));

  const guarded = rows.map((row) =>
    row.map((cell) => (HARMLESS.test(cell) ? cell : guardFormula(cell))),
  );
  const table = Papa.unparse(guarded, { delimiter: roster.separator, newline: roster.lineEnd });
  return { text: `\ufeff${table}${roster.lineEnd}`, warnings: warningsOn(roster, entries) };
}

/** Two submissions that fit one row are both left out. */
function entriesOf(roster: Roster, marks: Iterable<Mark>): Entry[] {
  const byKey = new Map(
    groupBy(
      roster.people.flatMap((person) =>
        [...keysOf(person, roster)].map((key) => ({ key, person })),
      ),
      ({ key }) => key,
    ),
  );
  const entries = Array.from(marks, (mark): Entry => {
    const [match, second] = byKey.get(mark.id === null ? plain(mark.name) : `#${mark.id}`) ?? [];
    const isExcused =
      match && /^ *EX *$/i.test(roster.rows[match.person.row]?.[roster.column] ?? '');
    return {
      name: nameOf(mark),
      points: isExcused ? null : mark.points,
      outOf: mark.outOf,
      person: second ? undefined : match?.person,
    };
  });
  return groupBy(entries, ({ person }) => person).flatMap(([, same]) =>
    same.length > 1 ? same.map((entry) => ({ ...entry, person: undefined })) : same,
  );
}

/** The site's number; and for a folder that has none, their name either way round, or a login. */
function keysOf({ id, name, row }: Person, { rows }: Roster): Set<string> {
  const words = name.split(/,|\s+(?=\S+$)/, 2);
  const [last = '', ...given] = name.split(',');
  const logins = (rows[0] ?? []).flatMap((heading, at) => {
    const cell = rows[row]?.[at] ?? '';
    return /\bID\b/i.test(heading) || cell.includes('@') ? [cell, cell.split('@')[0] ?? ''] : [];
  });
  const spellings = [name, words.toReversed().join(''), given.join('') + last, ...logins];
  return new Set([`#${id}`, ...spellings.map(plain).filter((key) => key !== '')]);
}

function plain(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function warningsOn(roster: Roster, entries: readonly Entry[]): string[] {
  const { rows, column, title, people } = roster;
  const matched = new Set(entries.map(({ person }) => person));
  const numberIn = (cell: string): number => Number(cell.replace(',', '.'));
  const earlier = ({ person }: Entry): string =>
    (person && rows[person.row]?.[column]?.trim()) || '';
  const outOf = entries[0]?.outOf;
  const told = (what: string, who: readonly { readonly name: string }[]): string[] =>
    who.length > 0 ? [`${what}: ${escapeUnsafe(who.map(({ name }) => name).join('; '))}.`] : [];
  return [
    ...(rows[0]?.[column] === undefined
      ? [
          `The marks are in a new column, ${quote(title)}, which Canvas will make a new assignment. To fill in another, use --column.`,
        ]
      : []),
    ...(numberIn(roster.outOf) > 0 && numberIn(roster.outOf) !== outOf
      ? [
          `${quote(title)} is out of ${roster.outOf.trim()} in the roster, and these marks are out of ${outOf}. A --rubric can make them agree.`,
        ]
      : []),
    ...told(
      'Handed in, but with no row of their own in the roster',
      entries.filter(({ person }) => !person),
    ),
    ...told(
      'In the roster, but with nothing handed in',
      people.filter((person) => !matched.has(person)),
    ),
    ...told(
      `The earlier mark under ${quote(title)} is replaced for`,
      entries.filter(
        (it) => earlier(it) && it.points !== null && numberIn(earlier(it)) !== it.points,
      ),
    ),
    ...told(
      'The roster’s earlier mark stays for',
      entries.filter((it) => earlier(it) && it.points === null),
    ),
  ];
}
