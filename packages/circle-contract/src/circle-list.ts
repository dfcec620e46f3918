/**
 * Items that take turns round a table. Iterating visits each once, starting from the one whose
 * turn is next, and changes nothing.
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
