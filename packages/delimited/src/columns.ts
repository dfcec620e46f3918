import { accepts } from './refusal.js';
import type { Column, TableFormat } from './table-format.js';
import { looseForm } from './words.js';

export interface NamedColumn extends Column<unknown> {
  readonly name: string;
}

/** A format's columns, in the order that they have when there is no header. */
export function columnsOf<Item>(format: TableFormat<Item>): NamedColumn[] {
  const columns: Record<string, Column<unknown>> = format.columns;
  return Object.entries(columns).map(([name, column]) => ({ ...column, name }));
}

/** The column that a header's cell names. */
export function columnNamed(
  cell: string,
  columns: readonly NamedColumn[],
): NamedColumn | undefined {
  const name = looseForm(cell);
  return columns.find((column) => column.name === name || column.aliases?.includes(name));
}

/** Whether a cell holds one of the few values that a telltale column takes. */
export function isTelltaleValue(cell: string, column: NamedColumn | undefined): boolean {
  return column?.isTelltale === true && accepts(column.read, cell);
}
