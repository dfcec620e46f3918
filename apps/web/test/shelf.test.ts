import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parlor } from '../../cli/test/helpers/run.js';
import {
  button,
  dismiss,
  download,
  expectSoundScreen,
  goTo,
  logOf,
  MARKUP,
  onShelf,
  press,
  reopen,
  seat,
  secondTab,
  soon,
  turnOrder,
  visit,
} from './browser.js';

// What a browser held after some play, in each format. These files are never edited.
const frozen = (name) => JSON.parse(readFileSync(new URL(`cases/${name}`, import.meta.url)));
const STORAGE_1 = frozen('storage-1.json');

async function reloadWith(page, entries) {
  await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
  await page.reload();
}

const whoIsOnShelf = async (page) => (await onShelf(page)).locator('.who').allTextContents();

function fillStorage() {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem(String(size), 'x'.repeat(size));
    } catch {
      // Half as much may still fit.
    }
  }
}

test.each([
  ['room', () => {}],
  ['no room', fillStorage],
])('all of storage 1 comes to the shelf, once, with %s to spare', async (_name, prepare) => {
  const page = await visit('circle');
  await page.evaluate((entries) => Object.assign(localStorage, entries), STORAGE_1);
  await page.evaluate(prepare);
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await page.reload();
  await dismiss(page);
  expect(await turnOrder(page)).toEqual(['Gus']);
  await goTo(page, 'Jumanji');
  expect((await logOf(page)).join()).toContain('Bea (red)');
  await goTo(page, 'Tournament');
  expect(await page.getByLabel('Name of A1').inputValue()).toBe('Draft');

  const files = [];
  for (const row of await (await onShelf(page)).all()) {
    files.push(readFileSync(await download(page, button(row, 'Download')), 'utf8'));
    await page.waitForTimeout(150); // Chromium allows ten downloads a second
  }
  const saves = Object.entries(STORAGE_1).flatMap(([key, text]) => {
    if (key.endsWith('.lineups')) return [];
    return key.endsWith('.earlier') ? JSON.parse(text) : text;
  });
  expect(files.filter((text) => text.startsWith('{')).sort()).toEqual(saves.sort());
  expect(files.filter((text) => text.includes('A,Vampire,Draft'))).toHaveLength(1);
  await expectSoundScreen(page);

  await reopen(page, 'Old hand');
  await press(page, 'Undo');
  expect(await page.getByLabel('Name of A1').inputValue()).toBe('Old hand');
});

test('every game stays, however many there are', async () => {
  const page = await visit('circle');
  const names = [...'ABCDEFGH'];
  for (const name of names) {
    await seat(page, name);
    await press(page, 'New game');
  }
  expect(await page.locator('.notice').textContent()).toContain('The last one is in Your games.');
  await (await onShelf(page)).last().getByText('Open').click();
  await press(page, 'New game');
  await page.reload();
  expect((await whoIsOnShelf(page)).sort()).toEqual(names);
});

test('undo stops at the start of its game, and redo outlasts a reload', async () => {
  const page = await visit('circle');
  await seat(page, 'A', 'B');
  await press(page, 'New game');
  await seat(page, 'X', 'Y');
  for (let times = 0; times < 5; times++) await button(page, 'Undo').click({ force: true });
  expect(await turnOrder(page)).toEqual([]);
  await page.reload();
  await press(page, 'Redo');
  expect(await turnOrder(page)).toEqual(['X']);

  await press(page, 'Undo');
  await seat(page, 'Z');
  expect(await whoIsOnShelf(page)).toEqual(['Z', 'Y, X', 'B, A']);
});

test('edits to lineups outlast an earlier game’s rematch, New game and a reload', async () => {
  const page = await visit('tournament');
  await press(page, 'Fight', 'Skip to the end', 'Change lineups');
  await page.getByLabel('Name of A1').fill('Mine');
  await reopen(page, 'wins the tournament');
  await press(page, 'Rematch', 'New game', 'New game');
  await page.reload();
  expect(await page.getByLabel('Name of A1').inputValue()).toBe('');
  await reopen(page, 'Mine');
  expect(await page.getByLabel('Name of A1').inputValue()).toBe('Mine');
});

test('a game can be downloaded and deleted, and a delete taken back until it is erased', async () => {
  const page = await visit('circle');
  await seat(page, MARKUP);
  const row = await onShelf(page);
  expect(await row.textContent()).toMatch(/1 of 20 seats taken.*\d:\d\d/);
  expect(
    parlor(['resume', await download(page, button(row, 'Download'))], 'PLAY').stdout,
  ).toContain(MARKUP);
  await button(row, 'Delete').dblclick();
  await page.reload();
  await expectSoundScreen(page);
  await goTo(page, 'Circle');
  expect(await turnOrder(page)).toEqual([]);

  await button(await onShelf(page), 'Take back').click();
  await reopen(page, MARKUP);
  expect(await turnOrder(page)).toEqual([MARKUP]);
  await button(await onShelf(page), 'Delete').click();
  page.on('dialog', (dialog) => dialog.accept());
  await press(page, 'Erase the deleted');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(MARKUP);
});

test('another tab’s change of game is said on screen', async () => {
  const page = await visit('circle');
  await seat(page, 'X');
  await press(await secondTab(page), 'New game');
  await page.locator('.notice', { hasText: 'Another tab has changed the circle game' }).waitFor();
  expect(await turnOrder(page)).toEqual([]);
});

test.each([
  ['parlor.tournament', '{"format":"parlor-save","version":99}\n', 'It needs a newer Parlor.'],
  ['parlor.tournament.lineups', '[{"team":"A","type":"Troll","name":""}]', 'Troll'],
])(
  'what cannot be read in %s stays, and deleting it in two tabs harms nothing else',
  async (key, text, cause) => {
    const page = await visit('tournament');
    await reloadWith(page, { [key]: text });
    expect(await page.getByRole('alert').textContent()).toContain(cause);
    const other = await secondTab(page);
    const unreadable = await onShelf(other, cause);
    expect(readFileSync(await download(other, button(unreadable, 'Download')), 'utf8')).toBe(text);

    await page.getByLabel('Name of A1').fill('Mine');
    await press(page, 'Fight');
    await button(unreadable, 'Delete').click();
    other.on('dialog', (dialog) => dialog.accept());
    await dismiss(other);
    await press(other, 'Erase the deleted');
    await page.reload();
    expect(await (await onShelf(page, 'Mine')).locator('h2').allTextContents()).toEqual([
      'Tournament',
      'Lineups',
    ]);
  },
);

test('full storage is said and drops nothing, and what is new is stored once there is room', async () => {
  const page = await visit('circle');
  await seat(page, ...[...'ABCDEFGH'].map((letter) => letter.repeat(60)));
  await press(page, 'New game');
  await page.evaluate(fillStorage);
  await seat(page, 'X');
  expect(await page.getByRole('alert').textContent()).toContain('storage is full');
  await dismiss(page);
  await page.getByText('Not being kept').waitFor();
  await press(page, 'New game');
  await soon(() => page.locator('.notice').textContent()).toMatch(/Your games.*Not being kept/);
  expect(await (await onShelf(page, 'Not stored: only')).locator('.who').textContent()).toBe('X');

  await button(await onShelf(page, 'AAAA'), 'Delete').click();
  page.on('dialog', (dialog) => dialog.accept());
  await press(page, 'Erase the deleted');
  await page.reload();
  expect(await whoIsOnShelf(page)).toEqual(['X']);
});

test('storage 2, as it was first written, opens just where it was left', async () => {
  const page = await visit('circle');
  await reloadWith(page, frozen('storage-2.json'));
  expect(await turnOrder(page)).toEqual(['Bob', 'Ann']);
  await press(page, 'Redo');
  expect(await turnOrder(page)).toEqual(['Cy', 'Bob', 'Ann']);
  await goTo(page, 'Jumanji');
  expect(await page.getByLabel('Player 1: name').isVisible()).toBe(true);
  await press(page, 'Redo');
  expect((await logOf(page)).join()).toContain('Ada (red)');
  await page.evaluate(() => sessionStorage.setItem('parlor.tournament.speed', '"Paused"'));
  await page.reload();
  await goTo(page, 'Tournament');
  expect((await logOf(page)).at(-1)).toMatch(/^Round 3 begins/);
  expect(await (await onShelf(page, 'Deleted ·')).locator('.who').textContent()).toBe('Gone');
  await reopen(page, '3 against 3');
  expect(await page.getByLabel('Name of A1').inputValue()).toBe('Mine');
});

test('a tab that only follows runs no clock, so it gives no ending away', async () => {
  const page = await visit('tournament');
  const other = await secondTab(page);
  await other.evaluate(() => sessionStorage.setItem('parlor.tournament.speed', '"Fast"'));
  await other.reload();
  await press(page, 'Fight');
  await page.getByLabel('Speed').selectOption('Paused');
  await press(page, 'Next round');
  const log = await logOf(page);
  await soon(() => logOf(other)).toEqual(log);
  await other.waitForTimeout(1000);
  expect([await logOf(page), await logOf(other)]).toEqual([log, log]);

  await press(other, 'Skip to the end');
  await button(page, 'Rematch').waitFor();
});

test('an upgrade in the middle of a fight goes on from there', async () => {
  const page = await visit('tournament');
  await page.evaluate(() =>
    Object.assign(sessionStorage, {
      'parlor.tournament.moment': '5',
      'parlor.tournament.speed': '"Paused"',
    }),
  );
  await reloadWith(page, {
    'parlor.tournament': JSON.parse(STORAGE_1['parlor.tournament.earlier'])[0],
  });
  expect(await logOf(page)).toHaveLength(5);
});

test('a damaged part of a label costs only that part', async () => {
  const page = await visit('circle');
  await seat(page, 'X', 'Y');
  await press(page, 'Undo');
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith('parlor.label.'));
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), playedAt: 'noon' });
  });
  await page.reload();
  expect(await turnOrder(page)).toEqual(['X']);
});

test('a game that outgrew full storage is the open one again, once it is stored', async () => {
  const page = await visit('circle');
  await seat(page, ...[...'ABCDEFGH'].map((letter) => letter.repeat(60)));
  await press(page, 'New game');
  await seat(page, 'X');
  await page.evaluate(fillStorage);
  await seat(page, 'Y');
  await dismiss(page);
  await button(await onShelf(page, 'AAAA'), 'Delete').click();
  page.on('dialog', (dialog) => dialog.accept());
  await press(page, 'Erase the deleted');
  await page.reload();
  await goTo(page, 'Circle');
  expect(await turnOrder(page)).toEqual(['Y', 'X']);
});

test('with storage switched off, games are played and listed under a warning', async () => {
  const page = await visit('circle');
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new Error('denied');
      },
    }),
  );
  await page.reload();
  for (const name of ['X', 'Y']) {
    await seat(page, name);
    await press(page, 'New game');
  }
  expect(await page.getByRole('alert').textContent()).toContain('switched off');
  expect(await whoIsOnShelf(page)).toEqual(['Y', 'X']);
});

test('lineups that are not ready can be downloaded, and fighting the same again makes no copy', async () => {
  const page = await visit('tournament');
  await press(
    page,
    'Fight',
    'Undo',
    'Fight',
    'Undo',
    'Remove B3',
    'Remove B2',
    'Undo',
    'Redo',
    'Remove B1',
  );
  expect(await (await onShelf(page)).locator('h2').allTextContents()).toEqual([
    'Lineups',
    'Tournament',
  ]);
  const file = await download(page, button(await onShelf(page, '3 against 0'), 'Download'));
  expect(readFileSync(file, 'utf8')).toContain('A,Medusa');
  expect(await page.locator('.notice').textContent()).toContain('Team B has no fighters');
});

test('of two real tabs that add a name in the same instant, neither name is lost', async () => {
  const page = await visit('circle');
  await seat(page, 'Ann');
  const other = await secondTab(page);
  for (let round = 0; round < 5; round++) {
    const [at, names] = [Date.now() + 500, [`Left${round}`, `Right${round}`]];
    async function add(tab, name) {
      await tab.getByLabel('Who joins?').fill(name);
      await button(tab, 'Add').evaluate((add, at) => {
        // Busy, so that it hears nothing of the other tab meanwhile.
        while (Date.now() < at);
        add.click();
      }, at);
    }
    await Promise.all([add(page, names[0]), add(other, names[1])]);
    const stored = () =>
      page.evaluate(() =>
        Object.entries(localStorage)
          .filter(([key]) => key.includes('.item.'))
          .join(),
      );
    await soon(async () =>
      stored().then((all) => names.filter((name) => !all.includes(name))),
    ).toEqual([]);
  }
});
