// The columns of by-hand.csv, and what each may hold. The review page checks its boxes by the same rules.
import { LEAKS } from '@parlor/checks';
import { looseForm, quote, Refusal, wordReader } from '@parlor/input';
import type { Part, Rubric } from '../assignment.js';
import { maximumOf } from './mark.js';

export const OWN_COLUMNS: readonly string[] = ['student', 'adjust', 'late', 'comment'];

export interface Column {
  readonly name: string;
  readonly holdsNumbers: boolean;
  /** Gives a cell in its one plain form, as `7.5` for `7,50`, or throws a `Refusal`. An empty cell stays empty. */
  readonly read: (cell: string) => string;
}

/** One student's cells that are not empty, in their plain form, by column. */
export type Cells = ReadonlyMap<string, string>;

const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/;
/** A thousand in some countries, and one in others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** The parts, and the checks that have points. */
export function partsAndChecksOf({ points, byHand }: Pick<Rubric, 'points' | 'byHand'>): Part[] {
  const checks = Object.entries(points).map(([name, worth]) => ({ name, worth }));
  return [...checks.filter(({ worth }) => worth > 0), ...byHand];
}

export function worthOf(column: string, among: readonly Part[]): number | undefined {
  return among.find(({ name }) => isSameColumn(name, column))?.worth;
}

/** All but `student`. */
export function columnsOf(rubric: Rubric): Column[] {
  const readLate = wordReader('late must be yes or no', ['yes', 'no'], {
    yes: ['y', 'true'],
    no: ['n', 'false'],
  });
  const most = maximumOf(rubric);
  const checks = Object.entries({ [LEAKS.id]: 0, ...rubric.points });
  return [
    ...rubric.byHand.map(({ name, worth }) => numberColumn(name, 0, worth)),
    ...checks.map(([id, worth]) => numberColumn(id, 0, worth)),
    numberColumn('adjust', -most, most),
    column('late', readLate),
    column('comment', readWords),
  ];
}

/** Letter case, spaces and punctuation make no difference to a column's name. */
export function isSameColumn(one: string, other: string): boolean {
  return looseForm(one.normalize()) === looseForm(other.normalize());
}

/** A comment or a remark. With a damaged letter in it, the whole file would pass for one that is not UTF-8. */
export function readWords(text: string): string {
  return text
    .trim()
    .replace(/\r\n?/g, '\n')
    .replace(/[\0\ufffd\p{Cs}]/gu, '?');
}

function column(name: string, read: Column['read'], holdsNumbers: boolean = false): Column {
  return { name, holdsNumbers, read: (cell) => cell.trim() && read(cell.trim()) };
}

function numberColumn(name: string, least: number, most: number): Column {
  const fits = (number: number): boolean => number >= least && number <= most;
  const read = (cell: string): string => {
    const typed = cell.replace(/^[−–]/, '-');
    if (AMBIGUOUS.test(typed) && fits(Number(typed.replace(',', ''))))
      throw new Refusal(`${name}: ${quote(cell)} can be read in two ways. Write it with no comma.`);
    const number = NUMBER.test(typed) ? Number(typed.replace(',', '.')) : NaN;
    if (fits(number)) return String(Number(number.toFixed(6)));
    throw new Refusal(`${name} must be a number from ${least} to ${most}, not ${quote(cell)}.`);
  };
  return column(name, read, true);
}
