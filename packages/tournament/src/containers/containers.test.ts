import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LinkedQueue } from './linked-queue.js';
import { LinkedStack } from './linked-stack.js';

test.each([
  [LinkedQueue, 'enqueue', 'dequeue', 'push'],
  [LinkedStack, 'push', 'pop', 'unshift'],
])('%o behaves as an array does', (Container, put, take, putInModel) => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(), { freq: 2 }), { size: 'medium' }), (steps) => {
      const [container, model] = [new Container(), []];
      for (const item of steps) {
        if (item !== null) {
          container[put](item);
          model[putInModel](item);
        } else if (model.length > 0) {
          expect(container[take]()).toBe(model.shift());
        } else {
          expect(() => container[take]()).toThrow('is empty');
        }
        expect([container.size, ...container]).toEqual([model.length, ...model]);
      }
    }),
  );
});
