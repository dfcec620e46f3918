import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runMain } from './run-main.js';

const CASES = new URL('../../../packages/circle-game/cases/', import.meta.url);

/** Adds the tests that a circle main passes, whichever list it has. */
export function testCircleMain(main) {
  test.each(['assignment-xyz', 'assignment-abcd'])('the main plays %s', (name) => {
    const [input, stdout] = ['in', 'out'].map((end) =>
      readFileSync(new URL(`${name}.${end}`, CASES), 'utf8'),
    );
    expect(runMain(main, [], input)).toEqual({ status: 0, stdout, stderr: '' });
  });
}
