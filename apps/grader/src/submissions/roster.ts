import { FileError, fileText } from '@parlor/input';
import Papa from 'papaparse';
import type { Gradebook, WantedColumn } from './site.js';
import { SITES } from './sites.js';

export const MAX_ROSTER_BYTES: number = 32 * 2 ** 20;
const SEPARATORS = [',', ';', '\t'];

/** The gradebook that `--roster` names. */
export interface Roster extends Gradebook {
  readonly lineEnd: string;
}

/** Throws a `FileError`. */
export function readRoster(bytes: Uint8Array, wanted: WantedColumn): Roster {
  const saved = fileText(bytes, MAX_ROSTER_BYTES);
  // Rows may end in any way. A line break within a cell is part of its text.
  const text = saved.replace(/("[^"]*")|\r\n?/g, (_, quoted?: string) => quoted ?? '\n');
  for (const separator of SEPARATORS) {
    const { data: rows, errors } = Papa.parse<string[]>(text, {
      delimiter: separator,
      newline: '\n',
      skipEmptyLines: 'greedy',
    });
    const gradebook = SITES.reduce<Gradebook | undefined>(
      (found, site) => found ?? site.readGradebook({ rows, separator }, wanted),
      undefined,
    );
    if (!gradebook) continue;
    if (errors.length > 0)
      throw FileError.of('A quotation mark is out of place. Export the file again.');
    return { ...gradebook, lineEnd: text === saved ? '\n' : '\r\n' };
  }
  const kinds = SITES.map(({ gradebookIs }) => gradebookIs);
  throw FileError.of(`This is neither ${kinds.join(', nor ')}.`);
}
