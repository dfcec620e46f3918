import { FileError, fileText } from '@parlor/input';
import { rowsIn, SEPARATORS, withPlainRowEnds } from '../support/csv.js';
import type { Gradebook, WantedColumn } from './site.js';
import { SITES } from './sites.js';

export const MAX_ROSTER_BYTES: number = 32 * 2 ** 20;

/** The gradebook that `--roster` names. */
export interface Roster extends Gradebook {
  readonly lineEnd: string;
  /** What it was read from. */
  readonly source: { readonly text: string; readonly asked?: string };
}

/** Throws a `FileError`. */
export function readRoster(bytes: Uint8Array, wanted: WantedColumn): Roster {
  const text = fileText(bytes, MAX_ROSTER_BYTES);
  for (const separator of SEPARATORS) {
    const rows = rowsIn(text, separator);
    const table = { rows: rows.map(({ cells }) => cells), separator };
    const gradebook = SITES.reduce<Gradebook | undefined>(
      (found, site) => found ?? site.readGradebook(table, wanted),
      undefined,
    );
    if (!gradebook) continue;
    if (rows.some(({ hasStrayQuote }) => hasStrayQuote))
      throw FileError.of('A quotation mark is out of place. Export the file again.');
    const lineEnd = withPlainRowEnds(text) === text ? '\n' : '\r\n';
    return { ...gradebook, lineEnd, source: { text, asked: wanted.asked } };
  }
  const kinds = SITES.map(({ gradebookIs }) => gradebookIs);
  throw FileError.of(`This is neither ${kinds.join(', nor ')}.`);
}
