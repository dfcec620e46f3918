import { columnNamed, isTelltaleValue, type NamedColumn } from './columns.js';
import { splitRows, type Row } from './rows.js';
import { BadQuoting } from './unquote.js';

// Prose has more commas than semicolons, and no tabs: in a tie, the rarer one is the separator.
const SEPARATORS: readonly string[] = ['\t', ';', ','];
const SAMPLE_ROWS = 30;

/** The separator that puts the most column names and telltale values in their places. */
export function chooseSeparator(text: string, columns: readonly NamedColumn[]): string {
  const candidates = SEPARATORS.filter((separator) => text.includes(separator));
  if (candidates.length < 2) return candidates[0] ?? '\t';

  const scores = candidates.map((separator) => {
    const signs = sample(text, separator).flatMap(({ cells }) =>
      cells.filter((cell, at) => columnNamed(cell, columns) ?? isTelltaleValue(cell, columns[at])),
    );
    return signs.length;
  });
  return candidates[scores.indexOf(Math.max(...scores))] as string;
}

function sample(text: string, separator: string): Row[] {
  try {
    return splitRows(text, separator, 'spreadsheet', SAMPLE_ROWS);
  } catch (error) {
    if (error instanceof BadQuoting) return splitRows(text, separator, 'plain', SAMPLE_ROWS);
    throw error;
  }
}
