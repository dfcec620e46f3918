import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parlor, scratchFile } from '../../cli/test/helpers/run.js';
import {
  announced,
  button,
  download,
  drop,
  expectSoundScreen,
  logOf,
  MARKUP,
  press,
  reopen,
  soon,
  upload,
  visit,
} from './browser.js';

const ONE_CARD = `5\t${MARKUP} has stripes.\ta tiger\trope\n-1\n`;
const words = (text) => text.replace(/\s+/g, ' ').trim();

/** What has the keyboard: a button's text, or a box's label. */
async function focused(page) {
  await page.locator(':focus').waitFor();
  return page.evaluate(
    '(document.activeElement.labels?.[0] ?? document.activeElement).textContent',
  );
}

async function seat(page, kinds) {
  await page.getByLabel('Players').selectOption(String(kinds.length));
  for (const [at, kind] of kinds.entries())
    await page.getByLabel(`Player ${at + 1}: person or bot`).selectOption(kind);
  await page.getByLabel('Player 1: name').fill(MARKUP);
  await button(page, 'Begin').click();
  await page.getByLabel('Speed').selectOption('Paused');
}

/** Plays with the keyboard alone, and never a Tab, until the control that `end` matches has it. */
async function playUntil(page, end, onControl = async () => {}) {
  for (let control = await focused(page); !end.test(control); control = await focused(page)) {
    await onControl(control);
    if (control.startsWith('What is the danger')) await page.keyboard.type('tiger');
    if (control.includes('Call out')) await page.keyboard.type('Jumanji');
    const used = await page.evaluateHandle('document.activeElement');
    await page.keyboard.press('Enter');
    if (control !== 'Next') await used.waitForElementState('hidden');
  }
}

test('people and a bot play a whole game by keyboard, as the terminal tells it', async () => {
  const page = await visit('jumanji');
  await expectSoundScreen(page);
  await drop(page, 'tiger.dat', ONE_CARD);
  await page.getByText('Your deck has 1 card').waitFor();
  await seat(page, ['person', 'bot', 'person', 'person']);

  const seen = new Set();
  await playUntil(page, /Play again/, async (control) => {
    const [kind] = /Skip|Next|Roll|danger|Block|Call/.exec(control);
    if (!seen.has(kind)) await expectSoundScreen(page);
    seen.add(kind);
  });
  expect([...seen].sort()).toEqual(['Block', 'Call', 'Next', 'Roll', 'Skip', 'danger']);
  await expectSoundScreen(page);

  const log = await logOf(page);
  expect(log).toContain(`${MARKUP} has stripes.`);
  expect(log.at(-1)).toMatch(/wins after \d+ turns/);
  expect(await announced(page)).toContain(log.at(-1));
  const replay = words(parlor(['replay', await download(page)]).stdout);
  expect(log.filter((line) => !replay.includes(words(line)))).toEqual([]);
});

test('a reload keeps the riddle, and undo goes back to the roll and then the form', async () => {
  const page = await visit('jumanji');
  await seat(page, ['person', 'bot']);
  await playUntil(page, /What is the danger/);
  const log = await logOf(page);
  await page.reload();
  await soon(() => logOf(page)).toEqual(log);
  expect(await page.locator('.riddle').textContent()).toBe(log.at(-1));

  await button(page, 'Undo').click();
  await page.getByRole('button', { name: /^Roll/ }).waitFor();
  while (!(await button(page, 'Begin').isVisible())) await button(page, 'Undo').click();
  expect(await page.getByLabel('Player 1: name').inputValue()).toBe(MARKUP);
});

test('a game begun in the terminal goes on here, and back there, and ends here', async () => {
  const page = await visit('');
  const save = scratchFile('begun.jsonl', '');
  parlor(['jumanji', '--seed', '3', '--save', save, '--force'], '2\nperson\nAda\nblue\n');
  await upload(page, 'Open a file', save);
  await expectSoundScreen(page);
  for (const choice of ['bot', 'Compass', 'red']) await button(page, choice).click();
  await playUntil(page, /^Roll for Ada/);

  const there = await download(page);
  const rolled = /Ada rolls \d.*/.exec(parlor(['resume', there], '\n').stdout)[0];
  await upload(page, 'Open', there);
  expect(await logOf(page)).toContain(rolled);
  await page.locator('.stage button, .stage input').first().focus();
  await page.getByLabel('Speed').selectOption('Paused');
  await playUntil(page, /Play again/);
  expect((await logOf(page)).at(-1)).toMatch(/wins after/);
});

async function atRiddle(kinds) {
  const page = await visit('jumanji');
  await drop(page, 'tiger.dat', ONE_CARD);
  await seat(page, kinds);
  await playUntil(page, /What is the danger/);
  return page;
}

test('a miss stands beside the answer, outlasts a second Enter, and can be counted', async () => {
  const page = await atRiddle(['person', 'bot']);
  const card = () => page.locator('.riddle-card').textContent();
  expect(await card()).toContain('8 rescue rolls, not 4. A life is at stake');
  await page.keyboard.type('big cat');
  await page.keyboard.press('Enter');
  expect(await focused(page)).toBe('Next');
  await page.keyboard.press('Enter');
  expect(await card()).toContain('Not solved: a tiger, not "big cat"');

  await playUntil(page, /^Roll/);
  expect(await page.locator('.riddle-card, .outcome:is(.saved, .hurt)').count()).toBe(0);
  await press(page, 'Count it');
  expect(await card()).toContain('Solved: a tiger');
  expect(await button(page, 'Count it').count()).toBe(0);
  expect(readFileSync(await download(page), 'utf8')).toMatch(/^(?!.*big cat).*"a tiger"}\n$/s);
  await press(page, 'Refuse it');
  expect(await card()).toContain('Not solved: a tiger');
});

test('a jungle card leaves everyone’s outcome in view', async () => {
  const page = await atRiddle(['person', 'person', 'person']);
  const outcomes = page.locator('.outcome:is(.saved, .hurt)');
  let most = 0;
  await playUntil(page, /Play again/, async () => (most = Math.max(most, await outcomes.count())));
  expect(most).toBe(3);
});

test('a deck lists what solves each card', async () => {
  const page = await visit('jumanji');
  await drop(page, 'quiz.csv', `1,Largest?,the Pacific Ocean,axe,Pacific|${MARKUP}\n-1`);
  await page.getByText('What solves each card').click();
  await page.getByText(`“the Pacific Ocean”, “Pacific” or “${MARKUP}”`).waitFor();
  await expectSoundScreen(page);
});

test('a seat that changes hands loses a name that it was given, and keeps one that was typed', async () => {
  const page = await visit('jumanji');
  await seat(page, ['bot', 'bot']);
  await press(page, 'New game');
  const names = () =>
    Promise.all([1, 2].map((at) => page.getByLabel(`Player ${at}: name`).inputValue()));
  expect(await names()).toEqual([MARKUP, 'Compass']);
  for (const at of [1, 2])
    await page.getByLabel(`Player ${at}: person or bot`).selectOption('person');
  expect(await names()).toEqual([MARKUP, '']);
});

test('a bad deck gets the terminal’s messages, and the game is as it was', async () => {
  const page = await visit('jumanji');
  await seat(page, ['person', 'bot']);
  const before = readFileSync(await download(page), 'utf8');
  const deck = `0\tr\td\trope\n3\tr\td\t${MARKUP}\n3\tr\u001b\td\trope\n`;
  scratchFile('bad.dat', deck);
  const shown = await drop(page, 'bad.dat', deck);

  const messages = parlor(['jumanji', 'cards', 'bad.dat']).stderr.trimEnd().split('\n');
  expect(messages.length).toBeGreaterThanOrEqual(3);
  expect(shown.split('\n')).toEqual(messages);
  expect(readFileSync(await download(page), 'utf8')).toBe(before);
  await expectSoundScreen(page);
});

test('a deck in UTF-16 reads as in the terminal, with its warning', async () => {
  const page = await visit('jumanji');
  const shown = await drop(
    page,
    'old.csv',
    Buffer.from('\ufeff3;It’s a café;tea;rope\r\n', 'utf16le'),
  );
  expect(shown).toMatch(/Warning: old\.csv: .*-1/);
  expect(readFileSync(await download(page), 'utf8')).toContain('It’s a café');
});

test('two players with one name are refused, and the form keeps them', async () => {
  const page = await visit('jumanji');
  for (const player of [1, 2]) await page.getByLabel(`Player ${player}: name`).fill('Ada');
  await button(page, 'Begin').click();
  expect(await page.locator('.refusal').textContent()).toContain(
    'Player 2: Ada is already playing',
  );
  await page.reload();
  expect(await page.getByLabel('Player 2: name').inputValue()).toBe('Ada');
});

test.each([
  ['reduce', 'none'],
  ['no-preference', 'tumble'],
])('with the motion setting %s, the die’s animation is %s', async (reducedMotion, animation) => {
  const page = await visit('jumanji', { reducedMotion });
  await seat(page, ['person', 'bot']);
  await playUntil(page, /^Roll/);
  await page.keyboard.press('Enter');
  const die = page.locator('.tray .die');
  expect(await die.evaluate((svg) => getComputedStyle(svg).animationName)).toBe(animation);
});

test('a game that is only seated is kept, and its save has the seats as options', async () => {
  const page = await visit('jumanji');
  await seat(page, ['person', 'bot']);
  await button(page, 'New game').click();
  await reopen(page, MARKUP);
  expect(JSON.parse(readFileSync(await download(page), 'utf8')).options.seats).toEqual([
    { name: MARKUP, color: 'red', isBot: false },
    { name: 'Compass', color: 'green', isBot: true },
  ]);
});

test('a pause ends with its game', async () => {
  const page = await visit('jumanji');
  await seat(page, ['bot', 'bot']);
  await press(page, 'Skip ahead', 'Play again');
  expect(await page.getByLabel('Speed').inputValue()).toBe('Normal');
  await page.getByLabel('Speed').selectOption('Paused');
  await press(page, 'New game', 'Begin');
  expect(await page.getByLabel('Speed').inputValue()).toBe('Normal');
});

test('one undo takes back a set-up that was typed, and redo brings it all back', async () => {
  const page = await visit('jumanji');
  const save = scratchFile('typed.jsonl', '');
  parlor(['jumanji', '--save', save, '--force'], '2\nperson\nAda\nblue\nbot\n\n\n');
  await upload(page, 'Open', save);
  await press(page, 'Undo');
  expect(await page.getByLabel('Player 1: name').inputValue()).toBe('Ada');
  await press(page, 'Redo');
  await button(page, 'Roll for Ada').waitFor();
});
