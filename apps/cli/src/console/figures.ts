import { screenWidth } from './screen.js';

/** 0.5 as "50.0%". */
export function percent(chance: number, decimals: number): string {
  return `${(100 * chance).toFixed(decimals)}%`;
}

/** 1234567 as "1,234,567". `toLocaleString` would first spend 20 ms on loading its locale. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Lines up rows of ASCII cells: labels on the left, and figures on the right. */
export function columns(
  rows: readonly (readonly string[])[],
  paint: (cell: string, row: number, column: number) => string = (cell): string => cell,
): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const layOut = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column) + 3);
  return rows
    .map((cells, row) =>
      cells.map((cell, column) => paint(layOut(cell, column), row, column)).join(''),
    )
    .join('\n');
}

/** `columns`, or where the screen is too narrow for that, each figure on a line with its heading. */
export function fittedTable(rows: readonly (readonly string[])[]): string {
  const table = columns(rows);
  if (table.split('\n').every(({ length }) => length <= screenWidth())) return table;
  const [[, ...headings] = [], ...body] = rows;
  return body
    .flatMap(([label, ...cells]) => [
      label,
      ...cells.map((cell, at) => `  ${headings[at]}: ${cell}`),
    ])
    .join('\n');
}
