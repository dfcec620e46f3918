// A game's own text is laid out for 80 columns. This undoes that, so that it can be wrapped to fewer.
import stringWidth from 'string-width';

const GAP = / {2,}/;
/** Two or more lines in a row, each with a gap between its words. */
const TABLE = /^.*\S {2,}\S.*(\n.*\S {2,}\S.*)+$/gm;
const BREAK_IN_SENTENCE = /(?<=.{60}[\p{L},])\n(?=\p{Ll})/gu;

export function unfold(text: string, columns: number): string {
  return text.replace(BREAK_IN_SENTENCE, ' ').replace(TABLE, (table) => {
    const lines = table.split('\n');
    const rows = lines.map((line) => line.trim().split(GAP));
    const fits = lines.every((line) => stringWidth(line) <= columns);
    const isEven = rows.every(({ length }) => length === rows[0]?.length);
    return fits || !isEven ? table : inLines(rows).join('\n');
  });
}

/** Two columns are terms and their meanings. More have headings. */
function inLines(rows: readonly string[][]): string[] {
  const [[, ...headings] = [], ...body] = rows;
  if (headings.length === 1) return rows.map(([term, meaning]) => `${term}\n    ${meaning}`);
  return body.map(([label, ...cells]) => {
    const figures = cells.map((cell, at) => `${headings[at]?.toLowerCase()}\u00a0${cell}`);
    return `${label}\n    ${figures.join(', ')}`;
  });
}
