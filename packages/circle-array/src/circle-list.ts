import {
  checkCapacity,
  CircleListError,
  type CircleList as Contract,
  type Layout,
} from '@parlor/circle-contract';

/**
 * A circle on a fixed array. The items fill the first `size` slots in playing order, and an index
 * that wraps round marks the next turn. Adding and removing shift the slots behind.
 */
export class CircleList<T> implements Contract<T> {
  readonly #slots: (T | undefined)[];
  #size: number = 0;
  #next: number = 0;

  constructor(capacity: number) {
    this.#slots = new Array<T | undefined>(checkCapacity(capacity)).fill(undefined);
  }

  get capacity(): number {
    return this.#slots.length;
  }

  get size(): number {
    return this.#size;
  }

  add(item: T): void {
    if (this.#size === this.capacity) throw new CircleListError('FULL');
    for (let slot = this.#size; slot > this.#next; slot--) {
      this.#slots[slot] = this.#slots[slot - 1];
    }
    this.#slots[this.#next] = item;
    this.#size++;
  }

  advance(): T {
    if (this.#size === 0) throw new CircleListError('EMPTY');
    const item = this.#itemAt(this.#next);
    this.#next = this.#slotAfter(this.#next);
    return item;
  }

  removeFirst(matches: (item: T) => boolean): T | undefined {
    let slot = this.#next;
    for (let seen = 0; seen < this.#size; seen++) {
      if (matches(this.#itemAt(slot))) return this.#removeAt(slot);
      slot = this.#slotAfter(slot);
    }
    return undefined;
  }

  clear(): void {
    this.#slots.fill(undefined);
    this.#size = 0;
    this.#next = 0;
  }

  *[Symbol.iterator](): Iterator<T> {
    let slot = this.#next;
    for (let seen = 0; seen < this.#size; seen++) {
      yield this.#itemAt(slot);
      slot = this.#slotAfter(slot);
    }
  }

  /** Every slot, and the index. */
  layout(): Layout<T> {
    return { cells: [...this.#slots], marker: this.#next, marks: 'next' };
  }

  #removeAt(removed: number): T {
    const item = this.#itemAt(removed);
    this.#size--;
    for (let slot = removed; slot < this.#size; slot++) {
      this.#slots[slot] = this.#slots[slot + 1];
    }
    this.#slots[this.#size] = undefined;

    // The index follows the next player down a slot, or wraps if the last slot was theirs.
    if (removed < this.#next) this.#next--;
    if (this.#next === this.#size) this.#next = 0;
    return item;
  }

  #slotAfter(slot: number): number {
    return slot + 1 === this.#size ? 0 : slot + 1;
  }

  /** Every slot below `size` holds an item. */
  #itemAt(slot: number): T {
    return this.#slots[slot] as T;
  }
}
