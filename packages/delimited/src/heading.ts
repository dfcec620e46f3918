import { listWords, quote, type Finding } from '@parlor/input';
import { loneCell, type Row } from './rows.js';
import {
  columnNamed,
  columnsOf,
  isKnownValue,
  type NamedColumn,
  type TableFormat,
} from './table-format.js';

export const MAX_TITLES = 20;

/** What the rows above the data say. */
export interface Heading {
  /** How many rows are titles or the header. */
  readonly rowCount: number;
  /** The column at each place in a row; none where the header has one that is not ours. */
  readonly layout: readonly (NamedColumn | undefined)[];
  readonly findings: readonly Finding[];
}

/** Reads any titles and the header, if there is one. */
export function readHeading<Item>(rows: readonly Row[], format: TableFormat<Item>): Heading {
  const columns = columnsOf(format);
  const loneCells = leading(rows.slice(0, MAX_TITLES), (row) => loneCell(row) !== undefined);
  const next = rows[loneCells.length];
  const header = next && isHeader(next, columns) ? next : undefined;

  // Data starts below a header. Without one, a lone cell may be an item that lost its separators.
  const titles = header
    ? loneCells
    : leading(loneCells, (row) => !format.looksLikeItem(loneCell(row) ?? ''));
  const notes = titles.map((row): Finding => ({
    severity: 'note',
    line: row.line,
    message: `Skipped the title ${quote(loneCell(row) ?? '')}.`,
  }));
  if (!header) return { rowCount: titles.length, layout: columns, findings: notes };

  const rowCount = titles.length + 1;
  const layout = header.cells.map((cell) => columnNamed(cell, columns));
  const findings = [
    ...notes,
    ...ignoredColumns(header, layout, rows.slice(rowCount)),
    ...headerFaults(header, layout, columns),
  ];
  return { rowCount, layout, findings };
}

function leading(rows: readonly Row[], matches: (row: Row) => boolean): readonly Row[] {
  const end = rows.findIndex((row) => !matches(row));
  return end === -1 ? rows : rows.slice(0, end);
}

/** A card may well have the danger "danger", but then it has a number of spaces too. */
function isHeader({ cells }: Row, columns: readonly NamedColumn[]): boolean {
  const namedCount = cells.filter((cell) => columnNamed(cell, columns)).length;
  const hasData = columns.some((column, at) => isKnownValue(cells[at] ?? '', column));
  return namedCount > 0 && !hasData;
}

function ignoredColumns(header: Row, layout: Heading['layout'], data: readonly Row[]): Finding[] {
  return header.cells.flatMap((name, at): Finding[] => {
    if (layout[at] || (name === '' && !data.some((row) => row.cells[at]))) return [];
    const column =
      name === '' ? `Column ${at + 1} has no name` : `The column ${quote(name)} is unknown`;
    return [{ severity: 'warning', line: header.line, message: `${column}, and is ignored.` }];
  });
}

function headerFaults(
  header: Row,
  layout: Heading['layout'],
  columns: readonly NamedColumn[],
): Finding[] {
  const names = columns.filter(({ isOptional }) => !isOptional).map(({ name }) => name);
  return columns.flatMap((column): Finding[] => {
    const count = layout.filter((placed) => placed === column).length;
    if (count === 1 || (count === 0 && column.isOptional)) return [];
    const message =
      count === 0
        ? `The header has no "${column.name}" column; name the columns ${listWords(names, 'and')}.`
        : `The header has ${count} "${column.name}" columns; keep one.`;
    return [{ severity: 'error', line: header.line, message }];
  });
}
