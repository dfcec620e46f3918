import { describe, test } from 'vitest';
import { CHECKS, type Container, type Discipline } from './promises.js';

/** First in, first out. It iterates from the front. `dequeue` and `peek` throw if it is empty. */
export interface Queue<T> extends Iterable<T> {
  readonly size: number;
  enqueue(item: T): void;
  dequeue(): T;
  peek(): T;
}

/** Last in, first out. It iterates from the top. `pop` throws if it is empty. */
export interface Stack<T> extends Iterable<T> {
  readonly size: number;
  push(item: T): void;
  pop(): T;
}

/** Adds the queue's contract to a vitest file, for the empty queues that `create` makes. */
export function describeQueue(name: string, create: <T>() => Queue<T>): void {
  describeContainer(`${name} keeps the queue contract`, 'first out', () => {
    const queue = create<unknown>();
    return {
      items: queue,
      put: (item): void => queue.enqueue(item),
      take: (): unknown => queue.dequeue(),
      peek: (): unknown => queue.peek(),
    };
  });
}

/** Adds the stack's contract to a vitest file, for the empty stacks that `create` makes. */
export function describeStack(name: string, create: <T>() => Stack<T>): void {
  describeContainer(`${name} keeps the stack contract`, 'last out', () => {
    const stack = create<unknown>();
    return {
      items: stack,
      put: (item): void => stack.push(item),
      take: (): unknown => stack.pop(),
    };
  });
}

function describeContainer(title: string, firstIn: Discipline, create: () => Container): void {
  describe(title, () => {
    for (const [promise, check] of Object.entries(CHECKS))
      test(promise, () => check(create, firstIn));
  });
}
