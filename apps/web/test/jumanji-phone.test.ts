// Whole games on small screens, in which nobody scrolls.
import { expect, test } from 'vitest';
import { button, dismiss, drop, visit } from './browser.js';

const LONGEST_CARD = `5\t${'Wide words wander. '.repeat(6)}What am I now?\ta stampede of wildebeests\topen door\n-1`;
const SHORTER_THAN_ANY_PAUSE = 240;
const LONG_NAME = 'Wilhelmina Montgomery';

/** In the page: whatever must be seen, and is cut off by the screen or by what holds it. */
function outOfView() {
  const news = document.querySelector('.tray p')?.textContent ?? '';
  const names = [...document.querySelectorAll('.players .clipped')].map((name) => name.title);
  const pawns = document.querySelectorAll('.piece:not(.rhino) > :last-child');
  // A jungle moves everyone in turn.
  const moving = /rescue|Saved|rhino leaves/.test(news)
    ? pawns[names.findIndex((name) => news.includes(name))]
    : document.querySelector('.spotlight')?.nextElementSibling;
  const parts = document.querySelectorAll(
    '.riddle-card, .recap, .lives, .outcome, .stage button, .stage input, .actions select',
  );
  const isInside = (inner, outer) =>
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1 &&
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  return [...parts, ...(moving && !document.querySelector('.ending') ? [moving] : [])]
    .filter((part) => {
      const box = part.getBoundingClientRect();
      const holder = part.closest('.board-window, .stage, .players').getBoundingClientRect();
      return !isInside(box, screen) || !isInside(box, holder);
    })
    .map((part) => part.outerHTML.slice(0, 80));
}

/** In the page. */
function placeOfMainButton() {
  const main = document.querySelector('.actions > button, .actions .primary');
  const { x, y, width, height } = main?.getBoundingClientRect() ?? {};
  return main && [x, y, width, height].map(Math.round).join();
}

test.each([
  [360, 640, 1, LONGEST_CARD],
  [375, 667, 4],
  [390, 720, 5],
  [640, 360, 2, LONGEST_CARD],
  [844, 390, 3],
  [1024, 600, 6],
])('at %i×%i, with seed %i, every step of a game is in view', async (width, height, seed, deck) => {
  const page = await visit('', { viewport: { width, height } });
  await page.clock.install();
  await page.goto(page.url().replace(/\?.*/, `?seed=${seed}&anew#/jumanji`));
  if (deck) await drop(page, 'deck.dat', deck);
  await page.getByLabel('Players').selectOption('4');
  await page.getByLabel('Player 1: name').fill(LONG_NAME);
  await button(page, 'Begin').click();
  await dismiss(page);
  await page.clock.pauseAt(Date.now() + 60_000);

  const [places, boardHeights] = [new Set(), []];
  async function expectAllInView(milliseconds) {
    await page.clock.runFor(milliseconds);
    const look = () => page.clock.runFor(1).then(() => page.evaluate(outOfView));
    await expect.poll(look, { timeout: 10_000 }).toEqual([]);
    if (page.viewportSize().height !== height) return;
    places.add(await page.evaluate(placeOfMainButton));
    if (await page.locator('.is-faced').count())
      boardHeights.push((await page.locator('.board-window').boundingBox()).height);
  }

  // The page scrolls itself a frame after it hears of a new size, so the clock must wait until it has.
  async function resizeTo(seenHeight) {
    await page.setViewportSize({ width, height: seenHeight });
    const style = () => page.clock.runFor(1).then(() => page.getAttribute('.in-play', 'style'));
    await expect.poll(style, { timeout: 10_000 }).toContain(` ${seenHeight}px`);
  }

  let guesses = 0;
  for (let wanted; wanted !== 'Play again';) {
    await expectAllInView(SHORTER_THAN_ANY_PAUSE);
    const main = page.locator('.stage .primary').first();
    [wanted] = await main.allTextContents();
    if (/^(Roll|Block)/.test(wanted)) await main.evaluate((it) => it.click());
    if (!/^(Guess|Call)/.test(wanted)) continue;
    // A keyboard comes up, and goes.
    await resizeTo(Math.floor(0.6 * height));
    await expectAllInView(100);
    await page.locator('.stage input').fill('Jumanji');
    await page.keyboard.press('Enter');
    await resizeTo(height);
    guesses++;
  }
  expect(guesses).toBeGreaterThan(0);
  expect([...places].filter(Boolean)).toHaveLength(1);
  expect(boardHeights.length).toBeGreaterThan(0);
  expect(Math.min(...boardHeights)).toBeGreaterThan(height / 4);
});
