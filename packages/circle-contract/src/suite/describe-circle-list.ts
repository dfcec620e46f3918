import { describe, test } from 'vitest';
import type { Check, CreateList } from './check.js';
import { EXAMPLES } from './examples.js';
import { randomCommands } from './random-commands.js';

export const CHECKS: readonly Check[] = [...EXAMPLES, ...[1, 2, 20].map(randomCommands)];

/** Adds the whole contract to a vitest file, for the lists that `create` makes. */
export function describeCircleList(name: string, create: CreateList): void {
  describe(`${name} keeps the CircleList contract`, () => {
    for (const check of CHECKS) test(check.name, () => check.run(create));
  });
}
