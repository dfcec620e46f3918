import { expect, test } from 'vitest';
import { runMain } from '../../../test/helpers/run-main.js';

const MAIN = new URL('main.ts', import.meta.url);

test('the main is the driver, which shows four paths', () => {
  const { status, stdout } = runMain(MAIN, ['--seed', '1'], '\n'.repeat(8));
  expect([status, stdout.match(/^path:$/gm).length]).toEqual([0, 4]);
});

test('the main plays the whole game when asked to', () => {
  const { status, stdout } = runMain(MAIN, ['play', '--bots', '4', '--seed', '1']);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/wins after \d+ turns/)]);
});
