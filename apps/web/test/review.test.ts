// The page that `parlor review` serves.
import axe from 'axe-core';
import { getChromePath } from 'chrome-launcher';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { request } from 'node:http';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import {
  FAULTY,
  fileOf,
  folderOf,
  grade,
  newFolder,
  RIGHT,
} from '../../cli/test/helpers/grading.js';
import { start } from '../../cli/test/helpers/run.js';
import { asFileOf } from '../../grader/src/reports/as-file.js';
import { tableIn, textIn } from '../../grader/test/in-process.js';

const MARKUP = '<img src=x onerror="document.title=1">';
const RUBRIC = 'limit = 30\n[by_hand]\nstyle = 10\nreport = 10\n[late]\npercent = 10';
const { out: graded } = grade(
  folderOf({
    'ada_101_9001_a.mjs': RIGHT,
    'ada_101_9002_report.pdf': await asFileOf('pdf', 'My design'),
    'ben_LATE_102_9003_a.mjs': FAULTY,
    [`zed${MARKUP}_103_9004_a.mjs`]: `</pre>${MARKUP}`,
    [`zed${MARKUP}_103_9005_page.html`]: MARKUP,
    [`zed${MARKUP}_103_9006_picture.svg`]:
      '<svg xmlns="http://www.w3.org/2000/svg" onload="document.title=1"/>',
  }),
  ['--rubric', fileOf('rubric.toml', RUBRIC)],
);

const browser = await chromium.launch({ executablePath: getChromePath() });
afterAll(() => browser.close());
const soon = (read) => expect.poll(read, { timeout: 30_000 });

async function serve(out, port = '0') {
  const server = start(['review', out, '--port', port]);
  onTestFinished(() => server.child.kill('SIGKILL'));
  const [address] = /http:\S+/.exec(String(await once(server.child.stdout, 'data')));
  const stop = (signal) => server.child.kill(signal) && server.ended;
  return { address, port: new URL(address).port, stop };
}

/** A copy of the class, its server, and a page on it. */
async function review(student = '', options = {}) {
  const out = newFolder();
  cpSync(graded, out, { recursive: true });
  const [server, context] = [await serve(out), await browser.newContext(options)];
  const faults = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  onTestFinished(() => context.close().then(() => expect(faults).toEqual([])));
  async function newTab() {
    const page = await context.newPage();
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(`${server.address}#student=${student}`);
    await page.locator('h1').waitFor();
    return page;
  }
  const cellsOf = (name) => tableIn(out, 'by-hand.csv').find(({ student }) => student === name);
  return { ...server, out, page: await newTab(), newTab, cellsOf };
}

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const press = (page, name) => page.getByRole('button', { name }).first().click();
const status = (page) => soon(() => page.getByRole('status').textContent());

test('the keyboard alone marks one student after another, and Ctrl-C leaves the files up to date', async () => {
  const { page, out, stop } = await review();
  for (const keys of ['\n9\n8.5\nNeat.', '7\n6\n']) {
    await page.keyboard.type(keys);
    await page.keyboard.press('Control+Enter');
  }
  await status(page).toContain('Saved.');
  expect(await page.locator('.progress').textContent()).toContain('2 of 3 done');
  expect((await page.locator('nav li').allTextContents()).slice(0, 2)).toEqual([
    'ada 47.5 Done',
    'ben 8 Done · late',
  ]);
  expect(await stop('SIGINT')).toMatchObject({ status: 0 });
  expect(tableIn(out, 'grades.csv').find(({ id }) => id === '101')).toMatchObject({
    points: '47.5',
    comment: 'Neat.',
  });
});

test('closing the terminal leaves the files up to date too', async () => {
  const { page, out, stop, cellsOf } = await review('ada');
  await box(page, 'adjust').fill('-3');
  await soon(() => cellsOf('ada').adjust).toBe('-3');
  expect(await stop('SIGHUP')).toMatchObject({ status: 0 });
  expect(textIn(out, 'feedback/ada.txt')).toContain('Adjusted by the grader: -3');
});

test('points that are out of range are not saved, and nor is the digit before them', async () => {
  const { page, cellsOf } = await review('ada');
  await page.keyboard.type('12\n');
  await page.keyboard.press('Control+Enter');
  await page.getByText('Not saved: style must be a number from 0 to 10').waitFor();
  await status(page).toContain('Saved.');
  expect([cellsOf('ada').style, await box(page, 'style').inputValue()]).toEqual(['', '12']);
  await page.getByRole('link', { name: 'ben' }).click();
  await status(page).toBe('1 edit is not saved.');
});

test('a check is overruled beside its whole run, lateness is waived, and words are used again', async () => {
  const { page, out } = await review('ada');
  await box(page, 'Comment').fill('Name things well.');
  await box(page, 'report').focus();
  const pdf = await page.request.get(
    new URL(await page.locator('iframe').getAttribute('src'), page.url()).href,
  );
  expect(pdf.headers()['content-type']).toBe('application/pdf');

  await page.getByRole('link', { name: 'ben' }).click();
  await box(page, 'limit').fill('20');
  await press(page, 'The whole run');
  expect(textIn(out, 'transcripts/ben.txt')).toContain(
    await page.locator('pre').last().textContent(),
  );
  await page.getByLabel('late').selectOption('no');
  await press(page, 'Use earlier words');
  await press(page, 'Name things well.');
  await page.getByLabel('File').selectOption('a.mjs');
  await page.locator('.line-number').nth(2).click();
  await page.keyboard.type('Count the seats.');
  expect(await page.locator('.hljs-keyword').count()).toBeGreaterThan(0);
  await soon(() => textIn(out, 'feedback/ben.txt')).toMatch(
    /^ben\n.*limit +by hand +20 of 30.*Name things well\..*a\.mjs:3: Count the seats\./s,
  );
});

test('a killed server, a reload, a second tab and a spreadsheet lose nothing', async () => {
  const { page, newTab, out, port, stop, cellsOf } = await review('ada');
  await stop('SIGKILL');
  await box(page, 'style').fill('7');
  await status(page).toBe('1 edit is not saved.');
  await page.close();
  folderOf({ 'by-hand.csv': 'Student;Report\nada;4,5' }, out);
  await serve(out, port);

  const [one, other] = [await newTab(), await newTab()];
  await box(other, 'Comment').fill('Good.');
  await soon(() => box(one, 'Comment').inputValue()).toBe('Good.');
  await one.reload();
  await one.getByText('41.5 of 50').waitFor();

  folderOf({ 'by-hand.csv': 'student,report,comment\nada,5,Good.' }, out);
  await press(one, 'Put mine back');
  await soon(() => cellsOf('ada')).toMatchObject({ style: '7', report: '5' });
});

test('one press gives a hand-in its zeros, and one puts back a whole class’s edits', async () => {
  const { page, out, cellsOf } = await review('ada');
  const stale = textIn(out, 'by-hand.csv');
  await box(page, 'style').fill('7');
  await page.getByRole('link', { name: /^zed/ }).click();
  await press(page, 'Give 0 for all that is blank');
  await page.getByText('0 of 50').waitFor();

  folderOf({ 'by-hand.csv': stale }, out);
  await page.getByText('your edits for 2 students').waitFor();
  await press(page, 'Put mine back');
  await page.getByText('0 of 50').waitFor();
  expect(cellsOf('ada').style).toBe('7');
});

test('a tab that was left open cannot edit the next class on its port', async () => {
  const { page, port, stop } = await review('ada');
  await stop('SIGKILL');
  await serve(graded, port);
  await box(page, 'style').fill('7');
  await page.getByText('another class').waitFor();
  expect(tableIn(graded, 'by-hand.csv')[0].style).toBe('');
});

test('names, output, HTML and SVG stay text', async () => {
  const { page } = await review();
  await page.getByRole('link', { name: MARKUP }).click();
  await press(page, 'Checks');
  await page.locator('pre', { hasText: MARKUP }).first().waitFor();
  for (const file of ['picture.svg', 'page.html']) {
    const [response] = await Promise.all([
      page.waitForResponse(new RegExp(file)),
      page.getByLabel('File').selectOption(file),
    ]);
    await page.locator('.source', { hasText: 'document.title=1' }).waitFor();
    const alone = await page.context().newPage();
    await alone.goto(response.url());
    expect(await alone.locator('body').textContent()).toContain('document.title=1');
  }
  expect([await page.title(), await page.locator('img').count()]).toEqual(['Parlor review', 0]);
});

test('the server answers only its own page, and only about the class', async () => {
  const { address, cellsOf } = await review();
  const { folder, sheet } = await (await fetch(`${address}api/class`)).json();
  async function statusOf(path, headers = {}, body) {
    const asked = request(address, { path, headers, method: body ? 'POST' : 'GET' }).end(body);
    const [response] = await once(asked, 'response');
    return response.resume().statusCode;
  }
  const edit = JSON.stringify({
    stem: 'ada',
    handIn: sheet.marks.find(({ stem }) => stem === 'ada').handIn,
    field: { kind: 'cell', column: 'style' },
    value: '1',
    was: '',
  });
  const others = [
    { origin: 'http://other.test' },
    { origin: 'null' },
    { host: 'other.test' },
    { 'sec-fetch-site': 'same-site' },
  ];
  for (const headers of others) {
    expect(await statusOf('/api/class', headers)).toBe(403);
    expect(await statusOf(`/api/edit?folder=${folder}`, headers, edit)).toBe(403);
  }
  for (const path of [
    '/../bin/parlor.cjs',
    `/api/file?folder=${folder}&stem=ada&path=../../grades.csv`,
  ])
    expect(await statusOf(path)).toBe(404);
  expect([await statusOf(`/api/edit?folder=${folder}`, {}, '{'), cellsOf('ada').style]).toEqual([
    400,
    '',
  ]);
  expect([await statusOf(`/api/edit?folder=${folder}`, {}, edit), cellsOf('ada').style]).toEqual([
    200,
    '1',
  ]);
});

test.each([
  ['light', 1280],
  ['dark', 400],
])('axe finds no fault in the %s page, %i wide', async (colorScheme, width) => {
  const { page } = await review('', { colorScheme, viewport: { width, height: 800 } });
  await page.evaluate(axe.source);
  const expectNoFault = async () =>
    expect((await page.evaluate('axe.run()')).violations).toEqual([]);
  await expectNoFault();
  await page.getByRole('link', { name: 'ben' }).click();
  await press(page, 'Checks');
  await press(page, 'The whole run');
  await expectNoFault();
  await page.getByLabel('File').selectOption('a.mjs');
  await page.locator('.line-number').first().click();
  await box(page, 'adjust').fill('x');
  await expectNoFault();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
});
