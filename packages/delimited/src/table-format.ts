/** One column of a table. */
export interface Column<Value> {
  /** Turns a cell into its value, or throws a `Refusal`. */
  readonly read: (cell: string) => Value;
  /** Other names that a header may give the column. */
  readonly aliases?: readonly string[];
  /** Rows and headers may leave it out; `read` then gets an empty cell. */
  readonly isOptional?: boolean;
  /** It takes only a few values, so it tells data apart from titles and headers. */
  readonly isTelltale?: boolean;
}

/** What a kind of file holds. */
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
