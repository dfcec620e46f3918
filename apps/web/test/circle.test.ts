import { expect, test } from 'vitest';
import { parlor } from '../../cli/test/helpers/run.js';
import {
  announced,
  button,
  download,
  expectSoundScreen,
  logOf,
  MARKUP,
  soon,
  upload,
  visit,
} from './browser.js';

const turnOrder = (page) => page.locator('.turn-order bdi').allTextContents();
const pictures = (page) =>
  page.locator('.lists svg').evaluateAll((all) => all.map((svg) => svg.ariaLabel));

async function add(page, ...names) {
  for (const name of names) {
    await page.getByLabel('Who joins?').fill(name);
    await page.keyboard.press('Enter');
  }
}

test('a whole game, with both lists drawn, an undo and a reload', async () => {
  const page = await visit('circle');
  await expectSoundScreen(page);
  await add(page, 'X', 'Y', MARKUP);
  await button(page, 'Play').click();
  await button(page, 'Play a round').click();
  expect((await logOf(page)).slice(3)).toEqual([
    `${MARKUP} takes a turn.`,
    `Y takes a turn.\nX takes a turn.\n${MARKUP} takes a turn.`,
  ]);
  expect(await announced(page)).toContain('X takes a turn.');
  expect(await pictures(page)).toEqual([
    `The index of the next player is 1. Slot 0: ${MARKUP}. Slot 1: Y. Slot 2: X.`,
    `The pointer is on the last to have played. Links lead from ${MARKUP} to Y to X to ${MARKUP}.`,
  ]);
  await expectSoundScreen(page);

  await button(page, 'Remove Y').click();
  await page.reload();
  await soon(() => turnOrder(page)).toEqual(['X', MARKUP]);
  await button(page, 'Undo').click();
  expect(await turnOrder(page)).toEqual(['Y', 'X', MARKUP]);

  for (const name of await turnOrder(page)) await button(page, `Remove ${name}`).click();
  await button(page, 'Play').click();
  expect(await page.locator('.refusal').textContent()).toContain('The table is empty');
});

test('a full table refuses one more, whose name stays in the box', async () => {
  const page = await visit('circle');
  await add(page, ...Array.from({ length: 21 }, (_, at) => `${'W'.repeat(60)}${at}`));
  expect(await announced(page)).toContain('Error: The table is full');
  expect(await page.getByLabel('Who joins?').inputValue()).toMatch(/W20$/);
  await expectSoundScreen(page);
});

test('a save crosses to the terminal and back', async () => {
  const page = await visit('circle');
  await add(page, 'X', 'Y');
  const save = await download(page);
  expect(parlor(['resume', save], 'PLAY\nADD Z\n').stdout).toContain('Y takes a turn.');
  await upload(page, 'Open', save);
  expect(await turnOrder(page)).toEqual(['Z', 'X', 'Y']);
});

test('games that were replaced come round again, also after a reload', async () => {
  const page = await visit('circle');
  for (const name of ['X', 'Y']) {
    await add(page, name);
    await button(page, 'New game').dblclick();
  }
  await page.reload();
  await button(page, 'Undo').click();
  expect(await turnOrder(page)).toEqual(['Y']);
  for (const name of ['X', 'Y']) {
    await button(page, 'Go to an earlier game').click();
    expect(await turnOrder(page)).toEqual([name]);
  }
});

test('a double click removes one player', async () => {
  const page = await visit('circle');
  await add(page, 'A1', 'A2', 'A3');
  await button(page, 'Remove A3').dblclick({ delay: 50 });
  expect(await turnOrder(page)).toEqual(['A2', 'A1']);
});

test('a second tab follows the first, so neither loses a move', async () => {
  const page = await visit('circle');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await add(page, 'X');
  await soon(() => turnOrder(other)).toEqual(['X']);
  await add(other, 'Y');
  await soon(() => turnOrder(page)).toEqual(['Y', 'X']);
});
