import axe from 'axe-core';
import { getChromePath } from 'chrome-launcher';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { scratch } from '../../cli/test/helpers/run.js';
import { origin } from './server.js';

export const SMALL_PHONE = { width: 360, height: 640 };
export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };
export const MARKUP = '<img src=x>';

const browser = await chromium.launch({ executablePath: getChromePath() });
afterAll(() => browser.close());

/** A new visitor's page. The test fails if the page has an error, or asks anything of another host. */
export async function visit(game, options = {}) {
  const context = await browser.newContext({
    viewport: DESKTOP,
    reducedMotion: 'reduce',
    ...options,
  });
  const faults = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => request.url().includes(origin) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  const page = await context.newPage();
  // On a busy machine, a short fight could otherwise end before a test has pressed Skip.
  await page.addInitScript(() => (sessionStorage['parlor.tournament.speed'] ??= '"Slow"'));
  await page.goto(`${origin}?seed=7#/${game}`);
  await page.locator('h1').waitFor();
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const logOf = (page) => page.locator('.log li').allTextContents();
export const announced = (page) => page.getByRole('log').textContent();

/** Expects of `read` what it gives once the page has caught up. */
export const soon = (read) => expect.poll(read, { timeout: 30_000 });

/** Gives the page's word on what `act` does, and then dismisses it. */
async function noticeOf(page, act) {
  await dismiss(page);
  await act();
  const lines = page.locator('.notice p');
  await lines.first().waitFor();
  const text = (await lines.allTextContents()).join('\n');
  await dismiss(page);
  return text;
}

export async function dismiss(page) {
  // All at once, as a brief notice may go by itself while it is being aimed at.
  await button(page, 'Dismiss').evaluateAll((all) => all.forEach((close) => close.click()));
  await soon(() => page.locator('.notice').count()).toBe(0);
}

/** Chooses a file through a button. */
export function upload(page, label, file) {
  return noticeOf(page, async () => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, label).click(),
    ]);
    await chooser.setFiles(file);
  });
}

export async function goTo(page, name) {
  await page.getByRole('navigation').getByText(name).click();
  await page.getByRole('heading', { name, level: 1 }).waitFor({ state: 'attached' });
}

/** Goes to Your games, and gives its rows that have this text. */
export async function onShelf(page, hasText = '') {
  await goTo(page, 'Your games');
  return page.locator('.your-games li', { hasText });
}

export async function reopen(page, text) {
  await button((await onShelf(page, text)).first(), 'Open').click();
  await page.locator('.toolbar').waitFor();
}

export async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

export async function seat(page, ...names) {
  for (const name of names) {
    await page.getByLabel('Who joins?').fill(name);
    await page.keyboard.press('Enter');
  }
}

export const turnOrder = (page) => page.locator('.turn-order bdi').allTextContents();

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(bytes)]],
  );
  return noticeOf(page, () => page.dispatchEvent('main', 'drop', { dataTransfer }));
}

/** Presses Save, or another button, and gives the file's path. */
export async function download(page, control = button(page, 'Save')) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  const path = join(scratch, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

const tooSmall = (controls) =>
  controls
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML);

/** At both widths: axe finds no fault, nothing spills or is too small to touch, and no text became markup. */
export async function expectSoundScreen(page) {
  await page.evaluate(axe.source);
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    const { violations } = await page.evaluate('axe.run()');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(viewport.width);
    expect(await page.locator('a, button, input, select').evaluateAll(tooSmall)).toEqual([]);
  }
  expect(await page.locator('img').count()).toBe(0);
}
