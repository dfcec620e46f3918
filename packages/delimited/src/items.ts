import { listWords, quote, Refusal, refusalOf, type Finding } from '@parlor/input';
import { findEnd } from './end-row.js';
import { readHeading, type Heading } from './heading.js';
import { loneCell, type Row } from './rows.js';
import { columnsOf, isKnownValue, type NamedColumn, type TableFormat } from './table-format.js';

const MAX_FAULTS = 20;
const SHIFTED =
  'It has a field too many: is a separator doubled? If not, put quotes round text that holds the separator.';

/** One way to read a file. It is usable if it has no faults. */
export interface Reading<Item> {
  readonly items: (Item & { readonly line: number })[];
  readonly faults: Finding[];
  readonly remarks: Finding[];
}

/** Reads rows as titles, a header, items and an end row. */
export function readItems<Item>(
  rowsInFile: readonly Row[],
  format: TableFormat<Item>,
): Reading<Item> {
  const { itemName, maxItems } = format;
  const columns = columnsOf(format);
  const table = withoutEmptyMargin(rowsInFile);
  const { rowCount, layout, findings } = readHeading(table, format);
  const below = table.slice(rowCount);
  const end = format.hasSentinel ? findEnd(below, layout) : undefined;
  const rows = below.slice(0, end?.rowCount);

  const items: Reading<Item>['items'] = [];
  const found = findings.concat(end?.finding ?? []);
  const faults = found.filter(({ severity }) => severity === 'error');
  const remarks = found.filter(({ severity }) => severity !== 'error');
  if (faults.length > 0) return { items, faults, remarks };

  const fault = (message: string, line?: number): void => {
    faults.push({ severity: 'error', line, message });
  };
  for (const row of rows.slice(0, maxItems)) {
    const refusal = refusalOf(() => {
      items.push({ ...(readItem(row, layout, columns) as Item), line: row.line });
    });
    if (refusal === undefined) continue;
    if (faults.length === MAX_FAULTS) {
      fault(`More lines are faulty; mend these ${MAX_FAULTS} first.`);
      break;
    }
    fault(refusal, row.line);
  }

  const firstTooMany = rows[maxItems];
  if (firstTooMany) {
    fault(
      `The file may hold at most ${maxItems} ${itemName}s; remove the rest from here on.`,
      firstTooMany.line,
    );
  }
  if (rows.length === 0) {
    const fields = columns.map(({ name }) => name).join(', ');
    fault(
      `Found no ${itemName}s. Give one a line (${fields}), with a tab, comma or semicolon between fields.`,
    );
  }
  return { items, faults, remarks };
}

/** A spreadsheet's table need not start in column A, even if its title does. */
function withoutEmptyMargin(rows: readonly Row[]): readonly Row[] {
  const tableRows = rows.filter((row) => loneCell(row) === undefined && !row.fault);
  const margin = tableRows.reduce((least, row) => Math.min(least, indentOf(row)), Infinity);
  if (margin === 0 || tableRows.length === 0) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.slice(Math.min(margin, indentOf(row))) }));
}

function indentOf({ cells }: Row): number {
  return Math.max(0, cells.findIndex(Boolean));
}

/** Reads a row's cells by their columns, or refuses the row with all that is wrong in it. */
function readItem(
  row: Row,
  layout: Heading['layout'],
  columns: readonly NamedColumn[],
): Record<string, unknown> {
  const shapeFault = row.fault ?? tooManyCells(row, layout) ?? tooFewCells(row, layout);
  if (shapeFault) throw new Refusal(shapeFault);

  const item: Record<string, unknown> = {};
  const faults = columns.flatMap(({ name, read }) => {
    const cell = row.cells[layout.findIndex((placed) => placed?.name === name)] ?? '';
    return refusalOf(() => (item[name] = read(cell))) ?? [];
  });
  if (faults.length === 0) return item;
  throw new Refusal([...faults, ...(isShifted(row, layout) ? [SHIFTED] : [])].join(' '));
}

/** A separator within a field pushes the rest along, perhaps into a column that may be left out. */
function isShifted({ cells }: Row, layout: Heading['layout']): boolean {
  return layout.some(
    (column, at) =>
      layout[at + 1]?.isOptional &&
      !isKnownValue(cells[at] ?? '', column) &&
      isKnownValue(cells[at + 1] ?? '', column),
  );
}

function tooManyCells({ cells }: Row, layout: Heading['layout']): string | undefined {
  if (cells.length <= layout.length) return undefined;
  const extra = cells.slice(layout.length).find(Boolean) ?? '';
  const mend = cells.includes('')
    ? `Field ${cells.indexOf('') + 1} is empty: is a separator doubled?`
    : 'Remove the extra field, or put quotes round text that holds the separator.';
  return `Found ${cells.length} fields for ${layout.length} columns, so ${quote(extra)} has no place. ${mend}`;
}

function tooFewCells({ cells }: Row, layout: Heading['layout']): string | undefined {
  const missing = layout
    .slice(cells.length)
    .flatMap((column) => (column && !column.isOptional ? column.name : []));
  if (missing.length === 0) return undefined;
  const found = cells.length === 1 ? `1 field, ${quote(cells.join())}` : `${cells.length} fields`;
  const last = layout.findLastIndex((column) => column && !column.isOptional);
  const order = layout.slice(0, last + 1).flatMap((column) => column?.name ?? []);
  return (
    `Found ${found}, with no ${listWords(missing)}. Give ${listWords(order, 'and')}, ` +
    'with the same tab, comma or semicolon between fields on every line.'
  );
}
