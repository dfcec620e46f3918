import fc from 'fast-check';
import { expect } from 'vitest';

/** When the item that went in first comes out. It is all that parts a queue from a stack. */
export type Discipline = 'first out' | 'last out';

/** A queue or a stack, with one name for what they both do. */
export interface Container {
  readonly items: Iterable<unknown> & { readonly size: number };
  put(item: unknown): void;
  take(): unknown;
  peek?(): unknown;
}

const TAKE = 'take';
type Step = typeof TAKE | { readonly put: unknown };
type Check = (create: () => Container, firstIn: Discipline) => void;

const putting = (...items: unknown[]): Step[] => items.map((put) => ({ put }));
const following =
  (...steps: Step[]): Check =>
  (create, firstIn) =>
    follow(steps, create(), firstIn);

/** Each throws if the container breaks its promise. */
export const CHECKS: Readonly<Record<string, Check>> = {
  'is empty at first, and throws if taken from': following(TAKE),
  'gives three items back in order': following(...putting('X', 'Y', 'Z'), TAKE, TAKE, TAKE, TAKE),
  'can be emptied and filled again': following(
    ...putting('X'),
    TAKE,
    ...putting('Y', 'Z'),
    TAKE,
    TAKE,
  ),
  'holds any value, and one value twice': following(
    ...putting(0, '', undefined, null, 0),
    TAKE,
    TAKE,
    TAKE,
  ),
  'shares nothing with another': (create, firstIn) => {
    create().put('X');
    follow(putting('Y'), create(), firstIn);
  },
  'agrees with an array, at random': (create, firstIn) => {
    const anyStep = fc.oneof(fc.constant<Step>(TAKE), fc.record({ put: fc.nat(9) }));
    const property = fc.property(fc.array(anyStep, { size: 'medium' }), (steps) =>
      follow(steps, create(), firstIn),
    );
    fc.assert(property, { seed: 1 });
  },
};

/** Takes each step on the container and on an array, and compares the two after it. */
function follow(steps: readonly Step[], container: Container, firstIn: Discipline): void {
  const model: unknown[] = [];
  for (const step of steps) {
    if (step !== TAKE) {
      container.put(step.put);
      model[firstIn === 'first out' ? 'push' : 'unshift'](step.put);
    } else if (model.length > 0) {
      if (container.peek) expect(container.peek(), 'the item that peek gives').toBe(model[0]);
      expect(container.take(), 'the item that is taken').toBe(model.shift());
    } else {
      expect(() => container.take(), 'taking when it is empty').toThrow();
      if (container.peek) expect(() => container.peek?.(), 'peeking when it is empty').toThrow();
    }
    expect(container.items.size, 'its size').toBe(model.length);
    expect(firstOf(container.items, model.length + 1), 'its items, the next out first').toEqual(
      model,
    );
  }
}

/** Nodes that are linked in a ring fail instead of hanging. */
function firstOf(items: Iterable<unknown>, most: number): unknown[] {
  const found: unknown[] = [];
  for (const item of items) if (found.push(item) === most) break;
  return found;
}
