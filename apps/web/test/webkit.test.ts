// The main path of each game in WebKit, which Safari and every iPhone use. Playwright cannot drive one that it did not build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { Builder, By, Key, until } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { inRepo, parlor } from '../../cli/test/helpers/run.js';
import { origin } from './server.js';

const driverPath = process.env.WEBKIT_DRIVER_PATH;
if (!driverPath) console.warn('Skipped: the tests in WebKit, as WEBKIT_DRIVER_PATH is not set.');

const PATIENCE = { timeout: 30_000 };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

describe.runIf(driverPath)('in WebKit', () => {
  let driver, address;
  beforeAll(async () => {
    const port = await freePort();
    address = `http://127.0.0.1:${port}`;
    // It has no headless mode, so it gets a display of its own.
    driver = spawn('xvfb-run', ['-a', driverPath, `--port=${port}`], {
      detached: true,
      stdio: 'ignore',
    });
    await vi.waitFor(() => fetch(`${address}/status`), PATIENCE);
  }, 120_000);
  afterAll(() => process.kill(-driver.pid));

  async function visit(game) {
    const browser = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    const listen = () =>
      browser.executeScript(`for (const kind of ['error', 'unhandledrejection'])
        addEventListener(kind, (it) => (sessionStorage.faults = it.message ?? it.reason));`);
    onTestFinished(async () => {
      const faults = await browser
        .executeScript('return sessionStorage.faults')
        .finally(() => browser.quit());
      expect(faults).toBe(null);
    });
    await browser.manage().window().setRect({ width: 420, height: 800 });
    await browser.get(`${origin}?seed=7#/${game}`);
    await listen();

    const find = (locator) => browser.wait(until.elementLocated(locator), PATIENCE.timeout);
    const textsOf = (selector) =>
      browser.executeScript(
        'return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent)',
        selector,
      );
    return {
      browser,
      textsOf,
      find: (selector) => find(By.css(selector)),
      soon: (selector) => expect.poll(() => textsOf(selector), PATIENCE),
      press: (name) =>
        find(
          By.xpath(`//*[self::button or self::a][. = "${name}" or @aria-label = "${name}"]`),
        ).click(),
      reload: () => browser.navigate().refresh().then(listen),
    };
  }

  test('a circle is seated, played, undone, and found again after a reload', async () => {
    const { find, press, soon, reload } = await visit('circle');
    for (const name of ['X', 'Y', 'Z']) await find('.commands input').sendKeys(name, Key.ENTER);
    await press('Play a round');
    await soon('.round li').toEqual(['Z', 'Y', 'X']);
    for (const name of ['Remove Y', 'Undo', 'Remove Y', 'New game', 'Your games'])
      await press(name);
    await reload();
    await press('Open');
    await soon('.turn-order bdi').toEqual(['Z', 'X']);
  });

  test('Jumanji is played to its end by keyboard', async () => {
    const { browser, press, soon, textsOf } = await visit('jumanji');
    await press('Begin');
    await browser.executeScript(`const speed = document.querySelector('.speed select');
      speed.value = 'Paused';
      speed.dispatchEvent(new Event('change'));`);
    for (;;) {
      // With no window manager the window is never the active one, and :focus matches nothing.
      const focused =
        'return document.activeElement.closest(".stage :is(button, input, [role=group])")';
      const control = await browser.wait(() => browser.executeScript(focused), PATIENCE.timeout);
      const words = await browser.executeScript(
        'return (arguments[0].labels?.[0] ?? arguments[0]).textContent',
        control,
      );
      if (words === 'Play again') break;
      const logBefore = await textsOf('.log');
      await control.sendKeys(/danger|Call out/.test(words) ? 'Jumangi' : '', Key.ENTER);
      await soon('.log').not.toEqual(logBefore);
    }
    expect((await textsOf('.log li')).at(-1)).toMatch(/wins after \d+ turns/);
  });

  test('lineups from a file get their odds, and the terminal’s result', async () => {
    const { browser, find, press, soon } = await visit('tournament');
    const lineup = inRepo('examples/five-a-side.csv');
    await browser.executeScript(
      `const files = new DataTransfer();
      files.items.add(new File([arguments[1]], 'five.csv'));
      arguments[0].files = files.files;
      arguments[0].dispatchEvent(new Event('change'));`,
      await find('input[type=file]'),
      readFileSync(lineup, 'utf8'),
    );
    await soon('.chances .figure').toContain('50.25%');
    for (const name of ['Fight', 'Next round', 'Skip to the end']) await press(name);
    const { score } = JSON.parse(
      parlor(['tournament', '--lineup', lineup, '--seed', '7', '--json']).stdout,
    );
    await soon('.result .score b').toEqual([`${score.A}`, `${score.B}`]);
  });
});
