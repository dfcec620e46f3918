/** One link of a chain. */
export interface ListNode<T> {
  readonly item: T;
  next: ListNode<T> | undefined;
}

/** The items from `first` to the end of its chain. */
export function* itemsFrom<T>(first: ListNode<T> | undefined): Generator<T, void, void> {
  for (let node = first; node; node = node.next) yield node.item;
}
