import fc from 'fast-check';
import { expect } from 'vitest';
import type { CircleList } from '../circle-list.js';
import { outcomeOf, turnOrder, type Check } from './check.js';
import { QueueModel } from './queue-model.js';

/** The serial number tells namesakes apart. */
type Item = `${string}#${number}`;
type List = CircleList<Item>;
type Command = fc.Command<List, List>;

/** Does one thing to both lists, which must then agree on the result and on every seat. */
function command(label: string, act: (list: List) => unknown): Command {
  return {
    check: () => true,
    toString: () => label,
    run(model: List, real: List): void {
      expect(outcomeOf(() => act(real))).toEqual(outcomeOf(() => act(model)));
      expect([real.size, turnOrder(real)]).toEqual([model.size, turnOrder(model)]);
    },
  };
}

// What add and clear return is dropped, because a method that returns anything still fits `void`.
const names = fc.constantFrom(...'ABCDEF');
const add = fc
  .tuple(names, fc.nat(999))
  .map(([name, serial]) =>
    command(`add ${name}#${serial}`, (list) => void list.add(`${name}#${serial}`)),
  );
const remove = names.map((name) =>
  command(`remove ${name}`, (list) => list.removeFirst((item) => item.startsWith(name))),
);
const advance = fc.constant(command('advance', (list) => list.advance()));
const clear = fc.constant(command('clear', (list) => void list.clear()));

// Weighted so that a list of 20 spends time full.
const anyCommand = fc.oneof(
  { arbitrary: add, weight: 24 },
  { arbitrary: advance, weight: 15 },
  { arbitrary: remove, weight: 12 },
  { arbitrary: clear, weight: 1 },
);

/** Holds a list to the queue model through random commands, and shrinks any that fail. */
export function randomCommands(capacity: number): Check {
  return {
    name: `agrees with a plain queue on random commands, at capacity ${capacity}`,
    run(create): void {
      const scripts = fc.commands([anyCommand], { maxCommands: 200, size: 'max' });
      const agrees = fc.property(scripts, (script) => {
        fc.modelRun(
          () => ({ model: new QueueModel<Item>(capacity), real: create<Item>(capacity) }),
          script,
        );
      });
      fc.assert(agrees, { seed: fc.readConfigureGlobal().seed ?? capacity, numRuns: 50 });
    },
  };
}
