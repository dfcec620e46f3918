import axe from 'axe-core';
import { getChromePath } from 'chrome-launcher';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { scratch, start } from '../../cli/test/helpers/run.js';

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };
export const MARKUP = '<img src=x>';

const browser = await chromium.launch({ executablePath: getChromePath() });
const { child: server } = start(['web', '--port', '0'], [], { timeout: 0 });
const [origin] = /http:\S+/.exec(String(await once(server.stdout, 'data')));

afterAll(async () => {
  server.kill();
  await browser.close();
});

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
  await page.goto(`${origin}?seed=7#/${game}`);
  await page.locator('h1').waitFor();
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const logOf = (page) => page.locator('.log li').allTextContents();
export const announced = (page) => page.getByRole('log').textContent();

/** Expects of `read` what it gives once the page has caught up. */
export const soon = (read) => expect.poll(read, { timeout: 30_000 });

/** Chooses a file through a button, and waits for the page's word on it. */
export async function upload(page, label, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, label).click(),
  ]);
  await chooser.setFiles(file);
  return page.locator('.notice').last().textContent();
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
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.locator('.notice', { hasText: name }).waitFor();
}

/** Presses Save, and gives the file's path. */
export async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  const path = join(scratch, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** At both widths: axe finds no fault, nothing spills sideways, and no text became markup. */
export async function expectSoundScreen(page) {
  await page.evaluate(axe.source);
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    const { violations } = await page.evaluate('axe.run()');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(viewport.width);
  }
  expect(await page.locator('img').count()).toBe(0);
}
