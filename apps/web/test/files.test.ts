import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRepo, parlor, scratchFile } from '../../cli/test/helpers/run.js';
import { button, drop, expectSoundScreen, logOf, press, soon, upload, visit } from './browser.js';

const frozen = (folder, name) => inRepo(`packages/${folder}/cases/saves/${name}-1.jsonl`);

test('the front page leads to each game by keyboard', async () => {
  const page = await visit('');
  await expectSoundScreen(page);
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await soon(() => page.evaluate('document.activeElement.outerHTML')).toMatch(/^<h1.*Jumanji/);
  expect(await page.title()).toBe('Jumanji · Parlor');
  await press(page, 'Rules');
  expect(await page.getByRole('dialog').textContent()).toContain('Be the first');
  await expectSoundScreen(page);
});

test.each([
  frozen('circle-game', 'circle'),
  frozen('jumanji', 'jumanji'),
  frozen('jumanji', 'jumanji-bots'),
  frozen('tournament', 'tournament'),
])('a frozen save opens (%#)', async (path) => {
  const page = await visit('');
  expect(await upload(page, 'Open a file', path)).toContain('The saved game is open.');
  expect((await logOf(page)).length).toBeGreaterThan(3);
});

test.each([
  ['', 'Open a file'],
  ['your-games', 'Open a file'],
  ['circle', 'Open'],
  ['jumanji', 'Load a deck'],
  ['tournament', 'Load lineups'],
])('on #/%s, %s takes each kind of file to its place', async (address, label) => {
  for (const [file, title] of [
    [frozen('circle-game', 'circle'), 'Circle'],
    [inRepo('packages/jumanji/cards.dat'), 'Jumanji'],
    [inRepo('examples/five-a-side.csv'), 'Tournament'],
  ]) {
    const page = await visit(address);
    expect(await upload(page, label, file)).not.toContain('Error');
    await soon(() => page.title()).toBe(`${title} · Parlor`);
  }
});

const IS_NOTHING = /^Error: f: This is not a saved game, a deck, lineups or house rules\.$/;

test.each([
  [
    'lineups with one fault',
    'A,Vampire\nB,Troll\nB,Medusa\n',
    /^Error: f: line 2: The type must[^\n]*$/,
  ],
  [
    'a deck with one fault',
    '0,A Vampire?,a bat,rope\n2,r,d,axe\n-1\n',
    /^Error: f: line 1: The spaces[^\n]*$/,
  ],
  ['a letter', 'Dear Ann,\nhello.\n', IS_NOTHING],
  ['other JSON', '{"a":1}', IS_NOTHING],
  ['nothing', '', IS_NOTHING],
  ['a workbook', 'PK\x03\x04', /^Error: f: This is a workbook[^\n]*$/],
  [
    'a save that an editor has laid out',
    '{\n  "format": "parlor-save"\n}',
    /^Error: f: line 1: The first line is cut short/,
  ],
])('%s gets the message that fits it', async (_name, text, message) => {
  expect(await drop(await visit('circle'), 'f', text)).toMatch(message);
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
  expect(await upload(page, 'Open a file', frozen('jumanji', 'jumanji-demo'))).toContain(
    'parlor resume',
  );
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
