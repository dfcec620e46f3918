import { expect, test } from 'vitest';
import { parlor } from '../../cli/test/helpers/run.js';
import {
  announced,
  button,
  download,
  expectSoundScreen,
  logOf,
  MARKUP,
  press,
  seat,
  SMALL_PHONE,
  soon,
  turnOrder,
  upload,
  visit,
} from './browser.js';

const pictures = (page) =>
  page.locator('.lists svg').evaluateAll((all) => all.map((svg) => svg.ariaLabel));

test('a whole game, with both lists drawn, an undo and a reload', async () => {
  const page = await visit('circle');
  await expectSoundScreen(page);
  await seat(page, 'X', 'Y', MARKUP);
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
  await seat(page, ...Array.from({ length: 21 }, (_, at) => `${'W'.repeat(60)}${at}`));
  expect(await announced(page)).toContain('Error: The table is full');
  expect(await page.getByLabel('Who joins?').inputValue()).toMatch(/W20$/);
  await expectSoundScreen(page);
});

test('a save crosses to the terminal and back', async () => {
  const page = await visit('circle');
  await seat(page, 'X', 'Y');
  const save = await download(page);
  expect(parlor(['resume', save], 'PLAY\nADD Z\n').stdout).toContain('Y takes a turn.');
  await upload(page, 'Open', save);
  expect(await turnOrder(page)).toEqual(['Z', 'X', 'Y']);
});

test('a double or triple click removes one player', async () => {
  const page = await visit('circle');
  await seat(page, 'A1', 'A2', 'A3');
  await button(page, 'Remove A3').click({ clickCount: 3, delay: 50 });
  expect(await turnOrder(page)).toEqual(['A2', 'A1']);
});

test('a second tab follows the first, so neither loses a move', async () => {
  const page = await visit('circle');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await seat(page, 'X');
  await soon(() => turnOrder(other)).toEqual(['X']);
  await seat(other, 'Y');
  await soon(() => turnOrder(page)).toEqual(['Y', 'X']);
});

const CROWD =
  `Maximilian Christopher Alexandria Priya Mohammed Elizabeth Jonathan Sebastian Olivia Gwendolyn
  Bartholomew Li Anastasia Nathaniel Francesca Ibrahim Charlotte Dominique Wolfgang Margaret`.split(
    /\s+/,
  );

test('on a small phone, every command and its effect are on one screen, with whole names', async () => {
  const page = await visit('circle', { viewport: SMALL_PHONE });
  const expectInView = async (selector) => {
    const { y, height } = await page.locator(selector).boundingBox();
    expect([await page.evaluate('scrollY'), y + height <= SMALL_PHONE.height]).toEqual([0, true]);
  };
  const drawnNames = (selector) =>
    page
      .locator(`${selector} .name`)
      .evaluateAll((all) => all.map((name) => name.lastChild.data).sort());

  await seat(page, ...CROWD);
  for (const picture of ['.chair', '.lists figure:first-child', '.lists figure:last-child'])
    expect(await drawnNames(picture)).toEqual(CROWD.toSorted());
  await press(page, 'Remove Maximilian');
  await expectInView('.lists');
  await press(page, 'Play a round');
  await expectInView('.round');
  expect(await page.locator('.round li').allTextContents()).toEqual(CROWD.slice(1).reverse());
  await press(page, 'Show the Lists', 'Show the Table', 'Remove Li');
  await expectInView('.table');
});

test('refusals speak of the page, and of no command', async () => {
  const page = await visit('circle');
  const refusal = () => page.locator('.refusal').textContent();
  await press(page, 'Play');
  expect(await refusal()).toBe('Error: The table is empty. Add a player first.');
  await seat(page, ' ');
  expect(await refusal()).toBe('Error: Type a name first.');
  await seat(page, ...CROWD, 'Late');
  expect(await refusal()).toBe(
    'Error: The table is full, with 20 players. Take someone out with ✕.',
  );
});

test('on a phone, Play brings the next player into view', async () => {
  const page = await visit('circle', { viewport: SMALL_PHONE });
  await seat(page, ...'ABCDEFGH');
  const row = page.locator('.turn-order');
  await row.evaluate((list) => list.scrollTo(9999, 0));
  await press(page, 'Play');
  expect(await row.evaluate((list) => list.scrollLeft)).toBe(0);
});
