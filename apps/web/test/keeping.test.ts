import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRepo, parlor, scratchFile } from '../../cli/test/helpers/run.js';
import { button, expectSoundScreen, logOf, soon, upload, visit } from './browser.js';

const frozen = (folder, name) => inRepo(`packages/${folder}/cases/saves/${name}-1.jsonl`);

async function reloadWith(page, key, text) {
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, text]);
  await page.reload();
}

test('the front page leads to each game by keyboard', async () => {
  const page = await visit('');
  await expectSoundScreen(page);
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await soon(() => page.evaluate('document.activeElement.outerHTML')).toMatch(/^<h1.*Jumanji/);
  expect(await page.title()).toBe('Jumanji · Parlor');
  await page.getByText('Rules').click();
  await expectSoundScreen(page);
});

// People's browsers hold these keys, so they are written out here and must never change.
test.each([
  ['circle', frozen('circle-game', 'circle')],
  ['jumanji', frozen('jumanji', 'jumanji')],
  ['jumanji', frozen('jumanji', 'jumanji-bots')],
  ['tournament', frozen('tournament', 'tournament')],
])('a frozen %s save opens from a file and from storage alike (%#)', async (game, path) => {
  const [opened, stored] = [await visit(''), await visit(game)];
  expect(await upload(opened, 'Open a save', path)).toContain('The saved game is open.');
  const log = await logOf(opened);
  expect(log.length).toBeGreaterThan(3);
  await reloadWith(stored, `parlor.${game}`, readFileSync(path, 'utf8'));
  await soon(() => logOf(stored)).toEqual(log);
});

test('stored lineups open', async () => {
  const page = await visit('tournament');
  await reloadWith(
    page,
    'parlor.tournament.lineups',
    '[{"team":"B","type":"Medusa","name":"Gorgo"}]',
  );
  expect(await page.getByLabel('Name of B1').inputValue()).toBe('Gorgo');
});

test('a damaged save is refused as in the terminal', async () => {
  const page = await visit('circle');
  const text = `${readFileSync(frozen('circle-game', 'circle'), 'utf8')}{"answer":"DANCE"}\n`;
  expect(await upload(page, 'Open', scratchFile('damaged.jsonl', text))).toContain(
    parlor(['replay', 'damaged.jsonl']).stderr.trimEnd(),
  );
});

test('a save of the driver is sent to the terminal', async () => {
  const page = await visit('');
  expect(await upload(page, 'Open a save', frozen('jumanji', 'jumanji-demo'))).toContain(
    'parlor resume',
  );
});

test('stored earlier games open', async () => {
  const page = await visit('circle');
  await reloadWith(
    page,
    'parlor.circle.earlier',
    JSON.stringify([readFileSync(frozen('circle-game', 'circle'), 'utf8')]),
  );
  await button(page, 'Go to an earlier game').click();
  expect((await logOf(page)).length).toBeGreaterThan(3);
});

test.each([
  ['parlor.tournament', '{"format":"parlor-save","version":99}\n', 'It needs a newer Parlor.'],
  ['parlor.tournament.lineups', '[{"team":"A","type":"Troll","name":""}]', 'Troll'],
])(
  'what cannot be read in %s outlasts new play, until it is discarded',
  async (key, text, cause) => {
    const page = await visit('');
    const stored = () => page.evaluate((key) => localStorage.getItem(key), key);
    await reloadWith(page, key, text);
    await page.getByRole('navigation').getByText('Tournament').click();
    await page.getByLabel('Name of A1').fill('Mine');
    await button(page, 'Fight').click();
    expect(await page.getByRole('alert').textContent()).toContain(cause);
    expect(await stored()).toBe(text);

    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download it').click(),
    ]);
    expect(readFileSync(await file.path(), 'utf8')).toBe(text);
    await button(page, 'Discard it').click();
    expect(await stored()).toContain('Mine');
  },
);

test('with storage full, the game goes on under a warning', async () => {
  const page = await visit('circle');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), 'x'.repeat(size));
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await page.getByLabel('Who joins?').fill('X');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').textContent()).toContain('would lose the circle game');
  expect(await logOf(page)).toEqual(['X joins, and is next.']);
});

test.each([
  ['circle', 'Who joins?', 'Add'],
  ['jumanji', 'Player 2: name', 'Begin'],
  ['tournament', 'Name of B2', 'Fight'],
])('in %s, a name that shows as nothing is refused', async (game, field, action) => {
  const page = await visit(game);
  await page.getByLabel(field).fill('\u200b');
  await button(page, action).click();
  expect(await page.locator('.refusal').textContent()).toContain('invisible');
});
