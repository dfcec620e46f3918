import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRepo, parlor, scratchFile } from '../../cli/test/helpers/run.js';
import { button, dismiss, download, drop, expectSoundScreen, MARKUP } from './browser.js';
import { onShelf, press, reopen, soon, upload, visit } from './browser.js';

const FIVE_A_SIDE = inRepo('examples/five-a-side.csv');
const json = (...args) => JSON.parse(parlor(['tournament', ...args, '--json']).stdout);
const chances = (page) => page.locator('.chances .figure').allTextContents();
const duelsOf = (page, row) => page.locator('.heat-map tbody tr').nth(row).locator('td');
const typesOn = (page, team) =>
  page.getByLabel(`Type of ${team}`).evaluateAll((lists) => lists.map(({ value }) => value));

function exactChances(...flags) {
  const { A, tie, B } = json('odds', ...flags);
  return [A, tie, B].map((chance) => `${(100 * chance).toFixed(2)}%`);
}

async function visitRules() {
  const page = await visit('tournament');
  await press(page, 'House rules');
  return page;
}

test('the panel’s rules give the odds, the file, the help and the game that the terminal has', async () => {
  const page = await visitRules();
  await page.getByLabel('Who strikes first').selectOption('alternate');
  await page.getByLabel('A loss').fill('0');
  await page.getByLabel('Counted in').selectOption('points');
  await page.getByLabel('Amount').fill('1d6');
  await page.getByLabel('New type').fill(MARKUP);
  await page.getByLabel('Like').selectOption('Medusa');
  await press(page, 'Add type', `Add ${MARKUP} to Team A`);
  await page.getByLabel(`Attack of ${MARKUP}`).fill('2d4');

  const flags = ['--rules', await download(page, button(page, 'Save rules'))];
  expect(readFileSync(flags[1], 'utf8')).toMatch(/"alternate".*loss = 0.*points = "1d6".*"2d4"/s);
  flags.push('--lineup', await download(page));
  await dismiss(page);
  await soon(() => chances(page)).toEqual(exactChances(...flags));
  const row = json('odds', ...flags.slice(0, 2)).firstStrikerWins[5];
  await soon(async () => (await duelsOf(page, 5).allTextContents()).slice(0, 2)).toEqual(
    row.slice(0, 2).map((chance) => `${Math.round(100 * chance)}%`),
  );
  await expectSoundScreen(page);

  await page.reload();
  await press(page, 'Fight', 'Rules');
  expect(await page.getByRole('dialog').textContent()).toMatch(/odd rounds.*1d6 strength.*2d4/s);
  await page.keyboard.press('Escape');
  await press(page, 'Skip to the end');
  await button(page, 'Rematch').waitFor();
  const { score } = json(...flags, '--seed', '7');
  expect(await page.locator('.score b').allTextContents()).toEqual([`${score.A}`, `${score.B}`]);
  expect(parlor(['replay', await download(page)]).stdout).toContain('regains 1d6 strength');
  await expectSoundScreen(page);
});

test('a file of rules opens, and lineups that lose a type by it are kept', async () => {
  const page = await visitRules();
  const inCases = (name) => inRepo(`packages/tournament/cases/house-rules/own-fighters.${name}`);
  expect(await upload(page, 'Open rules', inCases('toml'))).toContain('Loaded the rules');
  await upload(page, 'Load lineups', inCases('csv'));
  const known = exactChances('--rules', inCases('toml'), '--lineup', inCases('csv'));
  await soon(() => chances(page)).toEqual(known);

  expect(await drop(page, 'bad.toml', '[score]\nwin = one')).toMatch(/^Error: bad.toml: line 2/);
  expect(await drop(page, 'plain.toml', 'first = "A"')).toContain('have left the lineups');
  await reopen(page, '2 against 3');
  await soon(() => chances(page)).toEqual(known);
});

test('a faulty stat is refused, and a fight without end is named', async () => {
  const page = await visitRules();
  const armor = page.getByLabel('Armor of Vampire');
  await armor.fill('');
  await armor.pressSequentially('2000');
  await armor.press('Enter');
  await page.getByText('Armor of Vampire: It must be').waitFor();
  expect(await armor.inputValue()).toBe('2000');
  await soon(() => duelsOf(page, 0).first().textContent()).toBe('52%');

  await armor.fill('50');
  await soon(() => duelsOf(page, 0).first().textContent()).toBe('?');
  await soon(() => page.locator('.forecast').textContent()).toContain('would never end');
  await press(page, 'Undo');
  await soon(() => duelsOf(page, 0).first().textContent()).toBe('52%');
});

const savedRules = async (page) =>
  readFileSync(await download(page, button(page, 'Save rules')), 'utf8');

test('a refused value stays in its box, and applies once the others allow it', async () => {
  const page = await visitRules();
  await page.getByLabel('A loss').fill('3');
  await page.getByLabel('Amount').fill('37.5');
  await page.getByLabel('Counted in').selectOption('points');
  await page.getByText('A loss: A win (2) must score more than a loss (3)').waitFor();
  expect(await page.locator('.forecast').textContent()).toContain(
    'Not for your “A loss” or “Counted in”',
  );
  await expectSoundScreen(page);
  expect(await savedRules(page)).toMatch(/loss = -1.*percent = 37\.5/s);
  await press(page, 'Fight');
  await page.getByRole('main').getByText('Mend your “A loss” and “Counted in” first').waitFor();

  await page.getByLabel('A win').fill('5');
  await page.getByLabel('Amount').fill('5');
  expect(await savedRules(page)).toMatch(/win = 5.*loss = 3.*points = 5/s);
  expect(await page.locator('.refusal').count()).toBe(0);
});

test('a refused value outlasts other lineups, and the removal of a type', async () => {
  const page = await visitRules();
  await page.getByLabel('New type').fill('Goblin');
  await press(page, 'Add type');
  await page.getByLabel('A loss').fill('3');
  await upload(page, 'Load lineups', FIVE_A_SIDE);
  await page.getByLabel('Armor of Goblin').fill('thick');
  await press(page, 'Remove the type Goblin');
  expect(await page.locator('.not-counted').first().textContent()).toBe('Not for your “A loss”');
});

test('another unit keeps the amount and the rounding, and the wheel changes nothing', async () => {
  const page = await visitRules();
  await page.getByLabel('Rounded').selectOption('down');
  await page.getByLabel('Amount').fill('5');
  for (const unit of ['points', 'damage']) await page.getByLabel('Counted in').selectOption(unit);
  await page.getByLabel('Armor of Vampire').click();
  await page.mouse.wheel(0, -100);
  await page.getByLabel('Armor of Medusa').press('ArrowUp');
  expect(await savedRules(page)).toMatch(
    /percent = 5 .*"damage".*"down".*Vampire[^[]*armor = 1.*Medusa[^[]*armor = 4/s,
  );
});

test('rules that were reset are in Your games, in a row that says what sets it apart', async () => {
  const page = await visitRules();
  await page.getByLabel('New type').fill('Goblin');
  await page.getByLabel('A win').fill('5');
  await press(page, 'Add type', 'Reset', 'Undo', 'Redo');
  await page.reload();
  expect(await (await onShelf(page, '3 against 3')).count()).toBe(2);
  await reopen(page, 'Score: win 5. Goblin: attack 2d6');
  expect(await page.getByLabel('Strength of Goblin').inputValue()).toBe('12');
});

test('Best order shows its gain, and can be undone', async () => {
  const page = await visit('tournament');
  await upload(page, 'Load lineups', FIVE_A_SIDE);
  const given = await typesOn(page, 'A');
  await press(page, 'Best order for Team A');
  await soon(() => page.locator('.notice').allTextContents()).toEqual([
    expect.stringContaining('from 50.25% to 53.27%, a gain of 3.02 points'),
  ]);
  const [best] = json('best', '--lineup', FIVE_A_SIDE).orders;
  expect(await typesOn(page, 'A')).toEqual(best.fighters.map(({ type }) => type));
  await dismiss(page);
  await press(page, 'Undo');
  expect(await typesOn(page, 'A')).toEqual(given);
});

test('a search for the best order can be stopped, and changes nothing', async () => {
  const page = await visit('tournament');
  const many = scratchFile('many.csv', 'A,1\nA,2\nA,4\nB,4\nB,1\nB,2\n'.repeat(6));
  await upload(page, 'Load lineups', many);
  const given = await typesOn(page, 'B');
  await press(page, 'Best order for Team B', 'Stop ordering Team B');
  await button(page, 'Best order for Team B').waitFor();
  expect(await typesOn(page, 'B')).toEqual(given);
});
