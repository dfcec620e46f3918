// The page that `parlor grade` writes.
import axe from 'axe-core';
import { getChromePath } from 'chrome-launcher';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { FAULTY, fileOf, grade, RIGHT, zipOf } from '../../cli/test/helpers/grading.js';

const MARKUP = '<img src=x>';
const { out } = grade(
  fileOf(
    'class.zip',
    zipOf({
      'ada/a.mjs': RIGHT,
      'ben/a.mjs': FAULTY,
      [`${MARKUP}/a.mjs`]: `</pre></script>${MARKUP}`,
      'zed/a.txt': '',
    }),
  ),
);

const browser = await chromium.launch({ executablePath: getChromePath() });
afterAll(() => browser.close());

async function open(options) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(pathToFileURL(join(out, 'report.html')).href);
  expect(faults).toEqual([]);
  return { page, press: (name) => page.getByRole('button', { name, exact: true }).click() };
}

test('the table sorts, and each student’s evidence is one press away, as text', async () => {
  const { page, press } = await open();
  const names = () => page.locator('#marks bdi').allTextContents();
  expect(await names()).toEqual(['zed', MARKUP, 'ada', 'ben']);
  await press('Points');
  await press('Points');
  expect(await names()).toEqual(['ada', 'ben', MARKUP, 'zed']);
  await press('limit');
  expect((await names())[0]).toBe('ben');

  expect(await page.locator('pre:visible').count()).toBe(0);
  await press(MARKUP);
  expect(await page.locator('pre:visible').textContent()).toContain(`</pre></script>${MARKUP}`);
  expect(await page.locator('img').count()).toBe(0);
  expect(await page.locator('#chart tr').first().textContent()).toMatch(
    /build\s*1 failed, 1 cannot tell/,
  );
});

test.each([
  ['light', 1280],
  ['dark', 360],
])('axe finds no fault in the %s page, %i wide', async (colorScheme, width) => {
  const { page, press } = await open({ colorScheme, viewport: { width, height: 800 } });
  for (const name of ['ben', 'zed']) await press(name);
  await page.evaluate(axe.source);
  expect((await page.evaluate('axe.run()')).violations).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
});
