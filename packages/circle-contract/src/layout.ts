/** How a list holds its items at one moment, for a picture. The contract does not ask for one. */
export interface Layout<T> {
  /** The places where the list keeps items, in its own order. A free one is `undefined`. */
  readonly cells: readonly (T | undefined)[];
  /** The index of the one cell that the list remembers, if it remembers any. */
  readonly marker: number | undefined;
  /** Whose cell that is. */
  readonly marks: 'next' | 'last played';
}
