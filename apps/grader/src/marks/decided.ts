// What a person has decided of one student, and why that may no longer be what counts.
import type { Part, Rubric } from '../assignment.js';
import { isSameColumn, partsAndChecksOf, worthOf, type Cells } from './columns.js';
import type { Mark } from './mark.js';
import { digestOf } from './out-folder.js';
import type { Reviewed, StudentRecord } from './record.js';

/** What has been decided of one student. */
export interface Decided extends Reviewed {
  readonly cells: Cells;
}

export function nothingDecided(stem: string): Decided {
  return { stem, cells: new Map(), remarks: [], givenOutOf: [], entered: [] };
}

/** For the record of a hand-in that replaces another: the points that a person gave that, if they had marked it at all. */
export function pointsGivenIn({ cells, remarks }: Decided): StudentRecord['givenBefore'] {
  if (cells.size + remarks.length === 0) return undefined;
  const points = [...cells].filter(([column]) => !['late', 'comment'].includes(column));
  return points.map(([column, value]) => ({ column, value }));
}

/** Until a person has given all those points anew, some of the mark is for an earlier hand-in. */
export function isMarkedForEarlier({ givenBefore }: StudentRecord, { cells }: Decided): boolean {
  if (!givenBefore) return false;
  return (
    givenBefore.length === 0 || givenBefore.some((it) => cellIn(cells, it.column) === it.value)
  );
}

/** The points that a person gave out of another maximum than `rubric`'s: 8 of 10 must not pass for 8 of 20. */
export function outOfOtherMaximum(
  { givenOutOf, cells }: Decided,
  rubric: Rubric,
): Decided['givenOutOf'] {
  return givenOutOf.filter(
    ({ column, value, worth }) =>
      cellIn(cells, column) === value && worthOf(column, partsAndChecksOf(rubric)) !== worth,
  );
}

/** `givenOutOf`, once the columns are no longer worth what they were `earlier`. */
export function givenOutOfAfter(decided: Decided, earlier: readonly Part[]): Decided['givenOutOf'] {
  return [...decided.cells].flatMap(([column, value]) => {
    const noted = decided.givenOutOf.find(
      (it) => isSameColumn(it.column, column) && it.value === value,
    );
    const worth = worthOf(column, earlier);
    return noted ?? (worth ? { column, value, worth } : []);
  });
}

/** A spreadsheet that was open all along saves its old cells over the page's. A new value is a person's choice. */
export function revertedIn({ entered, cells }: Decided): Mark['reverted'] {
  return entered.flatMap(({ column, value, earlier }) => {
    const cell = cellIn(cells, column);
    return cell !== value && earlier.includes(shortDigestOf(cell)) ? { column, value } : [];
  });
}

/** The page's entries once it has put `value` in a cell. */
export function enteredWith(
  { entered, cells }: Decided,
  column: string,
  value: string,
): Decided['entered'] {
  const last = entered.find((it) => isSameColumn(it.column, column));
  const replaced = [last?.value ?? '', cellIn(cells, column)].map(shortDigestOf);
  const earlier = [...new Set([...(last?.earlier ?? []), ...replaced])];
  return [...entered.filter((it) => it !== last), { column, value, earlier }];
}

/** A later rubric may spell the column otherwise. */
function cellIn(cells: Cells, column: string): string {
  return [...cells].find(([name]) => isSameColumn(name, column))?.[1] ?? '';
}

function shortDigestOf(text: string): string {
  return digestOf(text).slice(0, 8);
}
