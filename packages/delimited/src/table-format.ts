import { accepts, looseForm } from '@parlor/input';

/** One column of a table. */
export interface Column<Value> {
  /** Turns a cell into its value, or throws a `Refusal`. */
  readonly read: (cell: string) => Value;
  /** Other names that a header may give the column. */
  readonly aliases?: readonly string[];
  /** Rows and headers may leave it out; `read` then gets an empty cell. */
  readonly isOptional?: boolean;
  /** It takes only a few values, so one of them shows that a row is data and not a header. */
  readonly hasFewValues?: boolean;
}

/**
 * What a kind of file holds.
 *
 * @example
 * const PETS = { itemName: 'pet', columns: { name: { read: readName } }, maxItems: 10, ... };
 * readTable(bytes, PETS, remark); // [{ name: 'Rex', line: 1 }]
 */
export interface TableFormat<Item> {
  /** What a row is, in messages: "card". */
  readonly itemName: string;
  /** The columns by name, in the order that they have when there is no header. */
  readonly columns: { readonly [Name in keyof Item]: Column<Item[Name]> };
  readonly maxItems: number;
  readonly maxBytes: number;
  /** Whether the data ends at a row of `-1`. */
  readonly hasSentinel: boolean;
  /** Whether a row's only cell is more likely a mistyped item than a title. */
  readonly looksLikeItem: (cell: string) => boolean;
}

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

/** Whether the column has few values, and the cell holds one of them. */
export function isKnownValue(cell: string, column: NamedColumn | undefined): boolean {
  if (!column?.hasFewValues) return false;
  return accepts(column.read, cell);
}
