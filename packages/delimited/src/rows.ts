import { checkLineLength, escapeUnsafe, refusalOf } from '@parlor/input';
import Papa from 'papaparse';
import { withoutFormulaGuard } from './write-table.js';

/** A row with something in it: trimmed cells, less the empty ones at the end. */
export interface Row {
  readonly line: number;
  /** Later than `line` when a quoted cell holds a line break. */
  readonly lastLine: number;
  readonly cells: readonly string[];
  /** Why the row has no cells, when it is too long. */
  readonly fault?: string;
}

const FILLED = /[^\s,;"]/;
// The counts are bounded, as a row is, so that a file of quotes cannot overflow the stack.
const QUOTED = '"[^"]*(?:""[^"]*){0,2048}"';
const QUOTED_BLANK_ROW = '(?<=^|\\n)[ \t,;]*(?:"[ \t,;]*"[ \t,;]*){1,2048}(?=$|\\n)';

/** The text of a row's only filled cell. */
export function loneCell({ cells }: Row): string | undefined {
  const [first, second] = cells.filter(Boolean);
  return first && !second && escapeUnsafe(first) === first ? first : undefined;
}

/** The first `limit` rows that are not blank. Lines end in LF, and quotes are plain text. */
export function plainRows(text: string, separator: string, limit: number): Row[] {
  return parse(text, { delimiter: separator, fastMode: true }, limit);
}

/**
 * The same, with quotes as a spreadsheet writes them. If one of those rows has any other quote,
 * this gives `plainRows`, and that quote's line.
 */
export function quotedRows(
  text: string,
  separator: string,
  limit: number,
): { rows: Row[]; strayQuoteLine?: number } {
  const { tidy, strayQuoteLine } = tidyQuotes(text, separator);
  const rows = parse(tidy, { delimiter: separator }, limit);
  if (strayQuoteLine === undefined || rows.length === limit) return { rows };
  return { rows: plainRows(text, separator, limit), strayQuoteLine };
}

/**
 * The text up to any stray quote, without spaces round its quoted cells. The parser neither allows
 * those spaces, nor reports a quote in the middle of a cell.
 */
function tidyQuotes(text: string, separator: string): { tidy: string; strayQuoteLine?: number } {
  const [edge, spaces] = [`[\\n${separator}]`, `[^\\S\\n${separator}]*`];
  const cell = `(?<=^|${edge})${spaces}(${QUOTED})${spaces}(?=$|${edge})`;
  let [tidy, copied] = ['', 0];
  for (const found of text.matchAll(new RegExp(`${QUOTED_BLANK_ROW}|${cell}|"`, 'g'))) {
    if (found[0] === found[1]) continue;
    tidy += text.slice(copied, found.index) + (found[1] ?? '');
    if (found[0] === '"') return { tidy, strayQuoteLine: lineBreaksIn(tidy) + 1 };
    copied = found.index + found[0].length;
  }
  return { tidy: tidy + text.slice(copied) };
}

function parse(text: string, config: Papa.ParseConfig, limit: number): Row[] {
  const rows: Row[] = [];
  let [start, nextLine] = [0, 1];
  Papa.parse<string[]>(text, {
    ...config,
    newline: '\n',
    step({ data, meta }, parser) {
      const source = text.slice(start, meta.cursor).replace(/\n$/, '');
      const [line, lastLine] = [nextLine, nextLine + lineBreaksIn(source)];
      [start, nextLine] = [meta.cursor, lastLine + 1];
      if (!FILLED.test(source)) return;

      const cells = data.map((cell) => withoutFormulaGuard(onOneLine(cell)));
      cells.length = cells.findLastIndex(Boolean) + 1;
      const fault = refusalOf(() => checkLineLength(cells.join()));
      rows.push({ line, lastLine, cells: fault ? [] : cells, fault });
      if (rows.length === limit) parser.abort();
    },
  });
  return rows;
}

function lineBreaksIn(text: string): number {
  return text.split('\n').length - 1;
}

function onOneLine(cell: string): string {
  if (!cell.includes('\n')) return cell.trim();
  return cell
    .split('\n')
    .map((part) => part.trim())
    .filter(Boolean)
    .join(' ');
}
