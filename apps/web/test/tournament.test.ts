import { expect, test } from 'vitest';
import { inRepo, parlor, scratchFile } from '../../cli/test/helpers/run.js';
import {
  announced,
  button,
  DESKTOP,
  download,
  drop,
  expectSoundScreen,
  logOf,
  MARKUP,
  press,
  reopen,
  SMALL_PHONE,
  soon,
  upload,
  visit,
} from './browser.js';

const FIVE_A_SIDE = inRepo('examples/five-a-side.csv');
const json = (...args) => JSON.parse(parlor(['tournament', ...args, '--json']).stdout);
const chances = (page) => page.locator('.chances .figure').allTextContents();
const pile = (page) => page.getByLabel('Loser pile').locator('li p:first-child').allTextContents();

function exactChances(lineup) {
  const { A, tie, B } = json('odds', '--lineup', lineup);
  return [A, tie, B].map((chance) => `${(100 * chance).toFixed(2)}%`);
}

/** Skips to the end, which must be that of the terminal's game with the same lineups and seed. */
async function expectEndOf(page, lineup) {
  await button(page, 'Skip to the end').click();
  await button(page, 'Rematch').waitFor();
  const { score, losers } = json('--lineup', lineup, '--seed', '7');
  expect(await page.locator('.score b').allTextContents()).toEqual([`${score.A}`, `${score.B}`]);
  expect(await pile(page)).toEqual(losers.slice(0, 50).map(({ name }) => name));
}

test('lineups are built, with exact chances, and fought to the end', async () => {
  const page = await visit('tournament');
  for (const place of ['A3', 'A2', 'B1']) await button(page, `Remove ${place}`).click();
  await button(page, 'Add Barbarian to Team A').click();
  await button(page, 'Add Medusa to Team A').click();
  await button(page, 'Move A3 up').click();
  await page.getByLabel('Type of B2').selectOption('Medusa');
  await page.getByLabel('Name of A1').fill(MARKUP);
  const built = scratchFile(
    'built.csv',
    `A,Vampire,${MARKUP}\nA,Medusa\nA,Barbarian\nB,Vampire\nB,Medusa\n`,
  );
  await soon(() => chances(page)).toEqual(exactChances(built));
  await expectSoundScreen(page);

  await page.reload();
  await button(page, 'Fight').click();
  await page.getByLabel('Speed').selectOption('Fast');
  await soon(() => announced(page)).toContain('Charm: the attack never lands!');
  await page.getByLabel('Speed').selectOption('Paused');
  await expectSoundScreen(page);
  await expectEndOf(page, built);
  await expectSoundScreen(page);

  await button(page, 'Undo').click();
  expect(await page.getByLabel('Name of A1').inputValue()).toBe(MARKUP);
});

test('an edit can be undone, and an empty team cannot fight', async () => {
  const page = await visit('tournament');
  await button(page, 'Remove B3').focus();
  for (let left = 3; left > 0; left--) await page.keyboard.press('Enter');
  await page.getByText('Team B has no fighters').waitFor();
  await button(page, 'Fight').click();
  expect(await page.locator('.refusal').textContent()).toContain('Team B has no fighters');
  await button(page, 'Undo').click();
  expect(await page.getByLabel('Type of B1').inputValue()).toBe('Barbarian');
});

test('a reload in a fight goes on from the same blow', async () => {
  const page = await visit('tournament');
  await upload(page, 'Load lineups', FIVE_A_SIDE);
  await button(page, 'Fight').click();
  await soon(async () => (await logOf(page)).length).toBeGreaterThan(2);
  await page.getByLabel('Speed').selectOption('Paused');
  const log = await logOf(page);
  await page.reload();
  await soon(() => logOf(page)).toEqual(log);
  await expectEndOf(page, FIVE_A_SIDE);
});

test('long lineups are simulated in a worker, and can be skipped to the end', async () => {
  const page = await visit('tournament');
  const rows = 'A,Medusa\nA,Harry\nB,Medusa\nB,Harry\n'.repeat(1000);
  await drop(page, 'long.csv', rows);
  await page.getByText('simulated runs, with 95% intervals').waitFor();
  expect(await page.locator('.chances dl').textContent()).toMatch(/[45]\d\.\d\d% to 5\d\.\d\d%/);
  expect(page.workers()).toHaveLength(1);
  await expectSoundScreen(page);
  await button(page, 'Fight').click();
  await expectEndOf(page, scratchFile('long.csv', rows));
});

test('a game that is fought here has the same end in the terminal, and comes back', async () => {
  const page = await visit('tournament');
  await press(page, 'Fight', 'Skip to the end');
  const save = await download(page);
  const { stdout } = parlor(['replay', save]);
  await upload(page, 'Open', save);
  expect(stdout).toContain(await page.locator('.result h2').textContent());
  expect(await pile(page)).toEqual(
    [...stdout.matchAll(/^ +\d\. .*"(.*)"$/gm)].map(([, name]) => name),
  );
});

test('the builder saves a lineup file, which the terminal and the builder both read', async () => {
  const page = await visit('tournament');
  const name = '=Zoë; "the, last"';
  await page.getByLabel('Name of B3').fill(name);
  const file = await download(page);
  await button(page, 'New game').click();
  expect(await page.getByLabel('Name of B3').inputValue()).toBe('');
  await upload(page, 'Open', file);
  expect(await page.getByLabel('Name of B3').inputValue()).toBe(name);
  expect(await page.getByLabel('Name of A1').inputValue()).toBe('');
  await button(page, 'Fight').click();
  await expectEndOf(page, file);
});

test('undo in one tab does not take back another’s edits', async () => {
  const page = await visit('tournament');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.getByLabel('Name of A1').fill('Mine');
  await soon(() => other.getByLabel('Name of A1').inputValue()).toBe('Mine');
  await other.getByLabel('Name of A2').fill('Theirs');
  await soon(() => button(page, 'Undo').isDisabled()).toBe(true);
});

test('a game that the terminal began to set up ends here', async () => {
  const page = await visit('tournament');
  const save = scratchFile('half.jsonl', '');
  parlor(['tournament', '--seed', '7', '--save', save, '--force'], '1\n1\n1\nMedusa\nGorgo\n');
  await upload(page, 'Open', save);
  await expectSoundScreen(page);
  await button(page, 'Vampire').click();
  await button(page, 'Vampire No.1').click();
  await expectEndOf(page, scratchFile('duel.csv', 'A,Medusa,Gorgo\nB,Vampire\n'));
});

test('undoing a game from --lineup gives its lineups, and the same dice', async () => {
  const page = await visit('tournament');
  await upload(page, 'Open', inRepo('packages/tournament/cases/saves/tournament-lineup-1.jsonl'));
  const losers = await pile(page);
  await button(page, 'Undo').click();
  await button(page, 'Fight').click();
  await button(page, 'Skip to the end').click();
  await soon(() => pile(page)).toEqual(losers);
});

test('a save whose fighters were typed in gives them back to the builder', async () => {
  const page = await visit('tournament');
  const save = scratchFile('typed.jsonl', '');
  parlor(['tournament', '--save', save, '--force'], '1\n1\n1\nMedusa\nGorgo\nHarry\nLarry\n');
  await upload(page, 'Open', save);
  await button(page, 'Change lineups').click();
  expect(await page.getByLabel('Name of B1').inputValue()).toBe('Larry');
});

test('the result has every round, and a log that leaves some out says so', async () => {
  const page = await visit('tournament');
  const rows = 'A,Medusa\nB,Harry\n'.repeat(100);
  await drop(page, 'many.csv', rows);
  await press(page, 'Fight', 'Skip to the end');
  await button(page, 'Rematch').waitFor();
  expect((await logOf(page))[0]).toContain('left out');

  const more = page.locator('.rounds button');
  while (await more.isVisible()) await more.click();
  const { rounds } = json('--lineup', scratchFile('many.csv', rows), '--seed', '7', '--verbose');
  expect(await page.locator('.rounds tbody tr').allInnerTexts()).toEqual(
    rounds.map(({ A, B, winner, recovery: { strength, healed } }, at) =>
      expect.stringMatching(
        `^${at + 1}\t${A.name}\t${B.name}\t${winner}, at ${strength - healed}/`,
      ),
    ),
  );
});

test('Next round passes one fight, and a closed tab goes on from there with nothing given away', async () => {
  const first = await visit('tournament');
  await press(first, 'Fight');
  await first.getByLabel('Speed').selectOption('Paused');
  await press(first, 'Next round', 'Next round');
  expect(await first.locator('.rounds tbody tr').count()).toBe(2);

  const page = await first.context().newPage();
  const address = first.url();
  await first.close();
  await page.goto(address.replace('tournament', 'your-games'));
  expect(await page.locator('.your-games li').first().textContent()).toContain('Round 3, at');
  await reopen(page, 'Round 3');
  expect(await page.locator('.score h2').textContent()).toBe('Round 3');
  expect(await page.getByLabel('Speed').inputValue()).toBe('Normal');
});

test('a win on points shows the winners, though they have all fallen', async () => {
  const page = await visit('tournament');
  await drop(page, 'points.csv', `A,Blue Men\n${'B,Medusa\n'.repeat(200)}`);
  await press(page, 'Fight', 'Skip to the end');
  expect(await page.locator('.result h2').textContent()).toContain(
    'Team A wins the tournament on points',
  );
  const teams = await page
    .locator('.result span[data-team]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.team));
  expect(teams).toEqual(['A']);
});

test.each([SMALL_PHONE, DESKTOP])(
  'at $width px, taps on one spot add that many, and nothing moves',
  async (viewport) => {
    const page = await visit('tournament', { viewport });
    await drop(page, 'long.csv', 'A,Medusa\nB,Medusa\n'.repeat(4));
    for (const team of ['A', 'B']) {
      const add = button(page, `Add Barbarian to Team ${team}`);
      await add.scrollIntoViewIfNeeded();
      const box = await add.boundingBox();
      for (let tap = 1; tap <= 6; tap++) {
        await page.mouse.click(box.x + 20, box.y + 20);
        await page.locator('.chances[aria-busy=false]').waitFor();
        expect(await add.boundingBox()).toEqual(box);
      }
      const types = await page
        .locator(`.lineup[data-team=${team}] select`)
        .evaluateAll((all) => all.map(({ value }) => value));
      expect(types).toEqual([...Array(4).fill('Medusa'), ...Array(6).fill('Barbarian')]);
    }
  },
);

test('a fighter who is added to a long lineup is seen, and the old odds are not', async () => {
  const page = await visit('tournament');
  await drop(page, 'long.csv', 'A,Medusa\nB,Medusa\n'.repeat(80));
  await page.getByText('simulated runs').waitFor();
  await press(page, 'Add Vampire to Team A');
  expect(await chances(page)).toEqual(['…', '…', '…']);
  const [row, list] = await Promise.all(
    [page.getByLabel('Type of A81'), page.locator('.lineup ol').first()].map((part) =>
      part.boundingBox(),
    ),
  );
  expect(row.y >= list.y && row.y + row.height <= list.y + list.height).toBe(true);
});

test('Fight follows the toolbar, Enter in a name fights, and Enter twice on Skip keeps the result', async () => {
  const page = await visit('tournament');
  await button(page, 'Rules').focus();
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').textContent()).toBe('Fight');
  await page.getByLabel('Name of B2').press('Enter');
  await button(page, 'Skip to the end').press('Enter');
  await button(page, 'Rematch').waitFor();
  await page.locator(':focus').waitFor();
  await page.keyboard.press('Enter');
  expect(await button(page, 'Rematch').isVisible()).toBe(true);
});

test.each([
  [
    'an empty team',
    (page) => press(page, 'Remove B3', 'Remove B2', 'Remove B1'),
    'Team B has no fighters',
  ],
  [
    'a long name',
    (page) => page.getByLabel('Name of A2').fill('x'.repeat(65)),
    'Team A, fighter 2',
  ],
])('Save refuses %s, which Open would', async (_name, edit, cause) => {
  const page = await visit('tournament');
  await edit(page);
  await press(page, 'Save');
  expect(await page.getByRole('alert').textContent()).toContain(cause);
});

test('a name that the game gave does not stick to another type', async () => {
  const page = await visit('tournament');
  await drop(page, 'named.csv', 'A,Vampire\nA,Vampire,Vampire No.7\nB,Harry\n');
  for (const place of ['A1', 'A2'])
    await page.getByLabel(`Type of ${place}`).selectOption('Medusa');
  await press(page, 'Fight');
  expect(
    await page.locator('section[aria-label="Team A"] li p:first-child').allTextContents(),
  ).toEqual(['Medusa No.1', 'Medusa No.2']);
});

test.each([SMALL_PHONE, DESKTOP])(
  'at $width px, no control takes the place of Fight or of Skip',
  async (viewport) => {
    const page = await visit('tournament', { viewport });
    await button(page, 'Add Medusa to Team B').click();
    for (const [name, next] of [
      ['Fight', 'Next round'],
      ['Skip to the end', 'Rematch'],
    ]) {
      const { x, y, width, height } = await button(page, name).boundingBox();
      const spot = [x + width / 2, y + height / 2];
      await page.mouse.click(...spot);
      await button(page, next).waitFor();
      await page.locator('h1:focus').waitFor({ state: 'attached' });
      expect(
        await page.evaluate(
          (spot) => document.elementFromPoint(...spot).closest('a, button, select')?.outerHTML,
          spot,
        ),
      ).toBeUndefined();
    }
  },
);

test('a fight waits while the rules are open', async () => {
  const page = await visit('tournament');
  await press(page, 'Fight', 'Rules');
  const log = await logOf(page);
  await page.waitForTimeout(2000);
  expect(await logOf(page)).toEqual(log);
  await press(page, 'Close');
  await soon(async () => (await logOf(page)).length).toBeGreaterThan(log.length);
});
