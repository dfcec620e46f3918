// .ci/new-game puts this among the browser tests, in its clone that has Pig.
import { expect, test } from 'vitest';
import { inRepo } from '../../cli/test/helpers/run.js';
import { button, logOf, soon, upload, visit } from './browser.js';

test('Pig plays, undoes, and opens a save from the terminal', async () => {
  const page = await visit('pig');
  await button(page, 'roll').click();
  await soon(() => logOf(page)).toEqual(['You roll 6.']);
  await button(page, 'Undo').click();
  await soon(() => logOf(page)).toEqual([]);

  await upload(page, 'Open', inRepo('pig.jsonl'));
  expect(await page.locator('h2').first().textContent()).toBe('Banked: 24. At risk: 0.');
  expect((await logOf(page)).at(-1)).toBe('You win, with 24!');
});
