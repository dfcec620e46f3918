// Reading the cells of any site's gradebook.
import { guardFormula } from '@parlor/delimited';
import { looseForm } from '@parlor/input';
import type { Row } from './site.js';

/** -1 if there is none. */
export function columnTitled(title: string, headings: Row): number {
  return headings.findIndex((heading) => looseForm(heading) === looseForm(title));
}

export function cellOf(row: Row | undefined, column: number): string {
  return row?.[column]?.trim() ?? '';
}

export function isNumber(cell: string): boolean {
  return /^\d+([.,]\d+)?$/.test(cell);
}

/** What is left of a name in any site's file names: its letters and digits, with no case or accents. */
export function lettersOf(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function loginsIn(row: Row, headings: Row): string[] {
  return row.flatMap((cell, at) =>
    /\bID\b/i.test(headings[at] ?? '') || cell.includes('@') ? [cell, cell.replace(/@.*/, '')] : [],
  );
}

/** For text that a student may have typed. A dash, a number or a cell that is guarded already cannot run. */
export function guarded(cell: string): string {
  return /^-$|^[+-][\d.,]+%?$|^'/.test(cell) ? cell : guardFormula(cell);
}
