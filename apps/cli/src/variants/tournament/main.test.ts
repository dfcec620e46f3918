import { expect, test } from 'vitest';
import { runMain } from '../../../test/helpers/run-main.js';

const MAIN = new URL('main.ts', import.meta.url);

test('the main goes from the menu through a tournament to the exit', () => {
  const answers = ['1', '1', '1', 'Medusa', 'Gorgo', 'Harry', 'Larry', 'y', '2'];
  const { status, stdout } = runMain(MAIN, ['--seed', '1'], answers.join('\n'));
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/Round 1: .*Gorgo.*Final score.*loser pile/s),
  ]);
});

test('input that ends too soon stops the main', () => {
  expect(runMain(MAIN, [], '1\n2\n')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('input ended'),
  });
});
