import type { CircleList } from '../circle-list.js';
import { checkCapacity, CircleListError } from '../circle-list-error.js';

/** The plainest list that keeps the contract: a queue whose front plays next. */
export class QueueModel<T> implements CircleList<T> {
  readonly capacity: number;
  #queue: T[] = [];

  constructor(capacity: number) {
    this.capacity = checkCapacity(capacity);
  }

  get size(): number {
    return this.#queue.length;
  }

  add(item: T): void {
    if (this.size === this.capacity) throw new CircleListError('FULL');
    this.#queue.unshift(item);
  }

  advance(): T {
    if (this.size === 0) throw new CircleListError('EMPTY');
    const front = this.#queue.shift() as T;
    this.#queue.push(front);
    return front;
  }

  removeFirst(matches: (item: T) => boolean): T | undefined {
    const index = this.#queue.findIndex((item) => matches(item));
    return index === -1 ? undefined : this.#queue.splice(index, 1)[0];
  }

  clear(): void {
    this.#queue = [];
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#queue.values();
  }
}
