// The main path of each game, in a second browser. Playwright cannot drive a Firefox that it did not build.
import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { inRepo, parlor, scratchFile } from '../../cli/test/helpers/run.js';
import { origin } from './server.js';

const executablePath = process.env.FIREFOX_PATH;
if (!executablePath) console.warn('Skipped: the tests in Firefox, as FIREFOX_PATH is not set.');

describe.runIf(executablePath)('in Firefox', () => {
  let browser;
  beforeAll(async () => {
    browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  }, 120_000);
  afterAll(() => browser.close());

  async function visit(game) {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(`${origin}?seed=7#/${game}`);
    return page;
  }

  const press = (page, name) =>
    page
      .locator(`::-p-xpath(//*[self::button or self::a][. = "${name}" or @aria-label = "${name}"])`)
      .click();
  const textsOf = (page, selector) =>
    page.$$eval(selector, (all) => all.map((part) => part.textContent));
  const soon = (page, selector) => expect.poll(() => textsOf(page, selector), { timeout: 30_000 });

  test('a circle is seated, played, undone, and found again after a reload', async () => {
    const page = await visit('circle');
    for (const name of ['X', 'Y', 'Z']) {
      await page.locator('.commands input').fill(name);
      await press(page, 'Add');
    }
    await press(page, 'Play a round');
    await soon(page, '.round li').toEqual(['Z', 'Y', 'X']);
    for (const name of ['Remove Y', 'Remove X', 'Undo', 'New game', 'Your games'])
      await press(page, name);
    await page.reload();
    await press(page, 'Open');
    await soon(page, '.turn-order bdi').toEqual(['Z', 'X']);
  });

  test('Jumanji is played to its end by keyboard', async () => {
    const page = await visit('jumanji');
    await press(page, 'Begin');
    await page.locator('.speed select').fill('Paused');
    for (;;) {
      const control = await page.waitForSelector(
        '.stage :is(button, input):focus, .stage [role=group]:focus',
      );
      const words = await control.evaluate((part) => (part.labels?.[0] ?? part).textContent);
      if (words === 'Play again') break;
      if (/danger|Call out/.test(words)) await page.keyboard.type('Jumanji');
      const logBefore = await textsOf(page, '.log');
      await page.keyboard.press('Enter');
      await soon(page, '.log').not.toEqual(logBefore);
    }
    expect((await textsOf(page, '.log li')).at(-1)).toMatch(/wins after \d+ turns/);
  });

  test('lineups from a file get their odds, and the terminal’s result', async () => {
    const page = await visit('');
    const lineup = scratchFile('five.csv', readFileSync(inRepo('examples/five-a-side.csv')));
    await (await page.waitForSelector('input[type=file]')).uploadFile(lineup);
    await soon(page, '.chances .figure').toContain('50.25%');
    for (const name of ['Fight', 'Next round', 'Skip to the end']) await press(page, name);
    const { score } = JSON.parse(
      parlor(['tournament', '--lineup', lineup, '--seed', '7', '--json']).stdout,
    );
    await soon(page, '.result .score b').toEqual([`${score.A}`, `${score.B}`]);
  });
});
