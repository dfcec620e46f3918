/**
 * Items that take turns round a table. Iterating visits each once, starting from the one whose
 * turn is next, and changes nothing.
 *
 * @example
 * list.add('X');
 * list.add('Y');
 * list.advance(); // 'Y', as a newcomer is next
 */
export interface CircleList<T> extends Iterable<T> {
  /** The most items that the list can hold. */
  readonly capacity: number;
  readonly size: number;
  /** Seats `item` right after the last to have played, so it is next. Throws `FULL`. */
  add(item: T): void;
  /** Gives the item whose turn it is, and passes the turn on. Throws `EMPTY`. */
  advance(): T;
  /** Removes and gives the match whose turn comes soonest. The others keep their turns. */
  removeFirst(matches: (item: T) => boolean): T | undefined;
  /** Removes every item. */
  clear(): void;
}

/** How a list holds its items at one moment, for a picture. The contract does not ask for one. */
export interface Layout<T> {
  /** The places where the list keeps items, in its own order. A free one is `undefined`. */
  readonly cells: readonly (T | undefined)[];
  /** The index of the one cell that the list remembers, if it remembers any. */
  readonly marker: number | undefined;
  /** Whose cell that is. */
  readonly marks: 'next' | 'last played';
}
