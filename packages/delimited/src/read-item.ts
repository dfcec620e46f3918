import type { NamedColumn } from './columns.js';
import type { Heading } from './heading.js';
import { Refusal, refusalOf } from './refusal.js';
import type { Row } from './rows.js';
import { quote } from './safe-text.js';
import { listWords } from './words.js';

/** Reads a row's cells by their columns, or refuses the row with all that is wrong in it. */
export function readItem(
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
  if (faults.length > 0) throw new Refusal(faults.join(' '));
  return item;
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
  const order = layout.flatMap((column) => column?.name ?? []);
  return (
    `Found ${found}, with no ${listWords(missing)}. Give ${listWords(order, 'and')}, ` +
    'with the same tab, comma or semicolon between fields on every line.'
  );
}
