import { itemsFrom, type ListNode } from './list-node.js';

/**
 * First in, first out, on linked nodes. It iterates from the front.
 *
 * @example queue.enqueue('a'); queue.enqueue('b'); queue.dequeue(); // 'a'
 */
export class LinkedQueue<T> implements Iterable<T> {
  #front: ListNode<T> | undefined;
  #back: ListNode<T> | undefined;
  #size: number = 0;

  get size(): number {
    return this.#size;
  }

  /** Adds an item at the back. */
  enqueue(item: T): void {
    const node: ListNode<T> = { item, next: undefined };
    if (this.#back) this.#back.next = node;
    else this.#front = node;
    this.#back = node;
    this.#size++;
  }

  /** The front item. Throws if there is none. */
  peek(): T {
    if (!this.#front) throw new RangeError('The queue is empty.');
    return this.#front.item;
  }

  /** Removes and gives the front item. Throws if there is none. */
  dequeue(): T {
    const item = this.peek();
    this.#front = this.#front?.next;
    if (!this.#front) this.#back = undefined;
    this.#size--;
    return item;
  }

  [Symbol.iterator](): Iterator<T> {
    return itemsFrom(this.#front);
  }
}
