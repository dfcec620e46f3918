import { spawn } from '@lydell/node-pty';
import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mainOf } from '../build/variants.js';
import { fromSource } from './helpers/run-main.js';
import { inRepo, PARLOR, scratch, scratchFile } from './helpers/run.js';
import { needsPosix } from './helpers/systems.js';

const KEYS = { up: '\u001b[A', ctrlC: '\u0003', ctrlD: '\u0004', ctrlZ: '\u001a' };
const COLOR_CODE = new RegExp('\u001b'.concat('\\[[\\d;]*m'));
const WAIT_TO_BE_READ = inRepo('apps/cli/test/helpers/wait-to-be-read.cjs');
const LINEUP = scratchFile('five.csv', readFileSync(inRepo('examples/five-a-side.csv')));
const WIDE_NAME = '猫'.repeat(64);

/** Runs the program on a real pseudo-terminal. */
function terminal(args, env = {}, cols = 80) {
  const words = typeof args === 'string' ? [PARLOR, ...args.split(' ')] : args;
  const child = spawn(process.execPath, ['--require', WAIT_TO_BE_READ, ...words], {
    name: 'xterm-256color',
    cols,
    rows: 24,
    cwd: scratch,
    env: { PATH: process.env.PATH, ...env },
  });
  onTestFinished(() => child.kill('SIGKILL'));
  let [raw, seen] = ['', 0];
  child.onData((chunk) => {
    raw += chunk;
    if (!raw.includes('[end]')) return;
    raw = raw.replace('[end]', '');
    scratchFile(`read-${child.pid}`, '');
  });
  const screen = () => stripVTControlCharacters(raw).replaceAll('\r', '');
  const ended = new Promise((resolve) =>
    child.onExit(({ exitCode, signal }) =>
      resolve({ status: signal ? `signal ${signal}` : exitCode, raw, screen: screen() }),
    ),
  );

  /** Waits until `text` appears, then presses each of `keys`. */
  async function after(text, ...keys) {
    await expect
      .poll(() => screen().slice(seen), { timeout: 30_000, interval: 10 })
      .toContain(text);
    seen = screen().indexOf(text, seen) + text.length;
    child.write(keys.join(''));
  }
  return { after, ended };
}

const tooWide = (screen) => screen.split('\n').filter((line) => stringWidth(line) > 80);

const canRun = needsPosix('the terminal tests', 'Windows redraws what a program prints');

describe.runIf(canRun)('on a terminal', () => {
  test.each([
    ['y\r', 3, 'Only text was handed in'],
    ['\r', 2, 'Nothing was graded.'],
    [KEYS.ctrlD, 2, 'Nothing was graded.'],
  ])('grade asks before it goes on with no sandbox, and takes %j', async (keys, status, text) => {
    const words = [PARLOR, 'grade', 'circle', '--one', scratchFile('essay.pdf', '')];
    const { after, ended } = terminal(words, { PATH: '' });
    await after('with no sandbox? [y/N]', keys);
    expect(await ended).toMatchObject({ status, screen: expect.stringContaining(text) });
  });

  test('Jumanji draws every path each turn, in colour, in 80 columns', async () => {
    const { raw, screen, status } = await terminal('jumanji --bots 4 --fast --seed 11').ended;
    const turns = screen.match(/^Turn \d+/gm).length;
    expect(
      screen.match(/^[▶ ] \w+ +\w+ +[♥ ]{3} [·wJR@x★]{42} [ \d]\d( RHINO!| out)?$/gm),
    ).toHaveLength(4 * (turns + 1));
    expect(screen).toMatch(/ RHINO!\n.*w wait for 5 or 8/s);
    expect([status, tooWide(screen)]).toEqual([0, []]);
    expect(raw).toMatch(COLOR_CODE);
  });

  test.each([
    [79, 'jumanji --bots 4 --fast --seed 11', /^▶ Compass ♥♥♥ on 0\n {2}@[·wJR]{40}★$/m],
    [30, 'jumanji --bots 4 --fast --seed 11', /^ {2}@[·wJR]{20}\n {2}[·wJR]{20}★$/m],
    [60, `tournament --lineup ${LINEUP}`, /^ 5\. .*A5\n {4}Team B$.*^│ Team A +\d[ \d-]+│$/ms],
    [45, `tournament --lineup ${LINEUP}`, /^Team A: won \d, lost \d/m],
    [40, 'jumanji simulate --runs 100', /^ {2}Share: .*^Turns +Games\n(\d[^\n]*% *█*\n)+$/ms],
  ])('in %i columns, %s is drawn narrower', async (width, args, drawing) => {
    const { screen } = await terminal(args, {}, width).ended;
    expect(screen).toMatch(drawing);
    expect(screen.split('\n').filter((line) => stringWidth(line) > width)).toEqual([]);
  });

  test.each([
    [44, /^ +Bo ▶ │.*│ {3}Bartholomew…$/m],
    [30, /^Next: Bo\nThen: Bartholomew/m],
  ])('in %i columns, the circle is drawn narrower', async (width, drawing) => {
    const { after, ended } = terminal('circle', {}, width);
    await after('> ', 'ADD Bartholomew the Great\rADD Bo\rQUIT\r');
    expect((await ended).screen).toMatch(drawing);
  });

  test('in 32 columns, each of a fighter’s figures has its name', async () => {
    const { after } = terminal('tournament', {}, 32);
    await after('Choose 1 or 2', '1\r1\r1\r');
    await after('1. Vampire\n    attack\u00a01d12, defense\u00a01d6,\n');
  });

  test('the duel table is shaded', async () => {
    const { raw, screen } = await terminal('tournament odds').ended;
    expect(new Set(raw.match(/\[48;5;\d+m/g)).size).toBe(5);
    expect(tooWide(screen)).toEqual([]);
  });

  test('a simulation shows the time left, and Ctrl-C prints what it has', async () => {
    const { after, ended } = terminal('jumanji simulate --runs 1e9');
    await after(' left.', KEYS.ctrlC);
    const { screen, status } = await ended;
    expect(screen).toMatch(/░ 0%, \d+ (min|h) left.*Partial results.*Seat 1 wins.*█/s);
    expect(status).toBe(130);
  });

  test('NO_COLOR takes away the colour and nothing else', async () => {
    const [coloured, plain] = await Promise.all(
      [{}, { NO_COLOR: '1' }].map((env) => terminal('jumanji --bots 2 --fast --seed 3', env).ended),
    );
    expect(plain.raw).not.toMatch(COLOR_CODE);
    expect(plain.screen).toBe(coloured.screen);
  });

  test('the tournament shows lineups, bars and a scoreboard, and measures wide names', async () => {
    scratchFile('wide.csv', `A,Medusa,${WIDE_NAME}\nB,Harry,🦏 ${'x'.repeat(60)}`);
    const { screen } = await terminal('tournament --lineup wide.csv --verbose --seed 4').ended;
    expect(screen).toMatch(
      /Team A +Team B *\n 1\. Medusa.*█+░+ \d+\/\d+.*Won +Lost +Standing +Score/s,
    );
    expect(tooWide(screen)).toEqual([]);
    const barColumns = screen.match(/^[^█░\n]+(?=[█░])/gm).map((start) => stringWidth(start));
    expect(new Set(barColumns).size).toBe(1);
  });

  test('the circle shows the table, recalls history, and completes commands and names', async () => {
    const { after, ended } = terminal('circle');
    await after('> ', 'add Joe\r');
    await after('Next: Joe\n> ', 'add Sally\r');
    await after('Next: Sally\n> ', 'play\r');
    await after('Next: Joe\n> ', KEYS.up, '\r');
    await after('Joe takes a turn.');
    await after('> ', 'remove s');
    await after('remove s', '\t');
    await after('REMOVE Sally', '\r');
    await after('1/20');
    await after('> ', KEYS.ctrlD);
    const { status, screen } = await ended;
    expect([status, screen]).toEqual([0, expect.stringMatching(/Sally ▶ │.*│ +Joe/)]);
  });

  test('the plain circle names only the commands that it has, and recalls history', async () => {
    const { after, ended } = terminal(fromSource(mainOf('circle-array')));
    await after('> ', 'ADD Joe\r');
    await after('> ', 'ADD \u200b\r');
    await after('invisible', '/hlep\r');
    await after('Use /help or /quit.', 'PLAYR\t');
    await after('PLAYROUND', '\r');
    await after('Joe takes a turn.\n> ', KEYS.up, '\r');
    await after('Joe takes a turn.\n> ', KEYS.ctrlD);
    const { status, screen } = await ended;
    expect([status, screen.match(/\/undo|\/save|At any prompt.*/g)]).toEqual([
      0,
      ['At any prompt: /help, /quit. Tab completes.'],
    ]);
  });

  test('Enter during a pause does not answer the riddle that follows', async () => {
    const { after, ended } = terminal('jumanji --seed 7');
    await after('[2]: ', '\r'.repeat(7));
    await after('Turn 1');
    await after('to roll. ', '\r');
    await after('draws a card', '\r\r');
    await after('I am a river', '\r');
    await after('(Enter passes) ', KEYS.ctrlC);
    const { status, screen } = await ended;
    expect([status, screen.includes('The danger is')]).toEqual([130, false]);
  });

  test('pasted lines show once each, and the game goes on after Ctrl-Z', async () => {
    const { after, ended } = terminal('circle');
    await after('> ', 'ADD Joe\rADD Sally\r');
    await after('Next: Sally\n> ', KEYS.ctrlZ);
    await after('> ', 'PLAY\r');
    await after('Sally takes a turn.', KEYS.ctrlD);
    const { status, screen } = await ended;
    expect([status, screen.match(/ADD (Joe|Sally)/g)]).toEqual([0, ['ADD Joe', 'ADD Sally']]);
  });

  test('a save that has stopped is mentioned at each prompt, until another is made', async () => {
    const { after, ended } = terminal('circle --save no/such');
    await after('> ', 'HELP\r');
    await after('Not being saved. Use /save FILE.)\n> ', '/save rescued\r');
    await after('saved too.\n> ', KEYS.ctrlD);
    expect((await ended).status).toBe(0);
  });

  test('Ctrl-C ends a pause and the program', async () => {
    const { after, ended } = terminal('jumanji --bots 2');
    await after('Turn 1', KEYS.ctrlC);
    const { status, screen } = await ended;
    expect([status, screen.includes('wins after')]).toEqual([130, false]);
  });
});
