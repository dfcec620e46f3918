import {
  checkCapacity,
  CircleListError,
  type CircleList as Contract,
  type Layout,
} from '@parlor/circle-contract';
import { RingNode } from './ring-node.js';

/**
 * A circle on a ring of nodes. One pointer marks the last to have played, so the node after it has
 * the next turn. Adding and removing change a link, and no item moves.
 */
export class CircleList<T> implements Contract<T> {
  readonly #capacity: number;
  #size: number = 0;
  #lastPlayed: RingNode<T> | undefined;

  constructor(capacity: number) {
    this.#capacity = checkCapacity(capacity);
  }

  get capacity(): number {
    return this.#capacity;
  }

  get size(): number {
    return this.#size;
  }

  add(item: T): void {
    if (this.#size === this.capacity) throw new CircleListError('FULL');
    const node = new RingNode(item);
    // The first to sit down counts as the last to have played.
    this.#lastPlayed ??= node;
    node.next = this.#lastPlayed.next;
    this.#lastPlayed.next = node;
    this.#size++;
  }

  advance(): T {
    if (!this.#lastPlayed) throw new CircleListError('EMPTY');
    this.#lastPlayed = this.#lastPlayed.next;
    return this.#lastPlayed.item;
  }

  removeFirst(matches: (item: T) => boolean): T | undefined {
    if (!this.#lastPlayed) return undefined;
    let previous = this.#lastPlayed;
    do {
      if (matches(previous.next.item)) return this.#removeAfter(previous);
      previous = previous.next;
    } while (previous !== this.#lastPlayed);
    return undefined;
  }

  clear(): void {
    this.#lastPlayed = undefined;
    this.#size = 0;
  }

  *[Symbol.iterator](): Iterator<T> {
    let node = this.#lastPlayed;
    for (let seen = 0; node && seen < this.#size; seen++) {
      node = node.next;
      yield node.item;
    }
  }

  /** The nodes as their links lead, from the one under the pointer. */
  layout(): Layout<T> {
    if (!this.#lastPlayed) return { cells: [], marker: undefined, marks: 'last played' };
    const cells = [this.#lastPlayed.item];
    for (let node = this.#lastPlayed.next; node !== this.#lastPlayed; node = node.next) {
      cells.push(node.item);
    }
    return { cells, marker: 0, marks: 'last played' };
  }

  #removeAfter(previous: RingNode<T>): T {
    const removed = previous.next;
    previous.next = removed.next;
    this.#size--;

    // The pointer steps back off a node that leaves, so the same player is still next.
    if (removed === this.#lastPlayed) this.#lastPlayed = previous;
    if (this.#size === 0) this.#lastPlayed = undefined;
    return removed.item;
  }
}
