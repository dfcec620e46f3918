import { itemsFrom, type ListNode } from './list-node.js';

/**
 * Last in, first out, on linked nodes. It iterates from the top.
 *
 * @example stack.push('a'); stack.push('b'); stack.pop(); // 'b'
 */
export class LinkedStack<T> implements Iterable<T> {
  #top: ListNode<T> | undefined;
  #size: number = 0;

  get size(): number {
    return this.#size;
  }

  /** Puts an item on top. */
  push(item: T): void {
    this.#top = { item, next: this.#top };
    this.#size++;
  }

  /** Removes and gives the top item. Throws if there is none. */
  pop(): T {
    if (!this.#top) throw new RangeError('The stack is empty.');
    const { item, next } = this.#top;
    this.#top = next;
    this.#size--;
    return item;
  }

  [Symbol.iterator](): Iterator<T> {
    return itemsFrom(this.#top);
  }
}
