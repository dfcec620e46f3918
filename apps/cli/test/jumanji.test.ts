import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inRepo, parlor, scratchFile } from './helpers/run.js';

const CASES = inRepo('packages/jumanji/cases');
const DEFAULTS = '\n'.repeat(8);

test.each(readdirSync(`${CASES}/same`))(
  'cards %s --json prints the expected deck alone',
  (name) => {
    const { status, stdout } = parlor(['jumanji', 'cards', `${CASES}/same/${name}`, '--json']);
    expect([status, JSON.parse(stdout)]).toEqual([
      0,
      JSON.parse(readFileSync(`${CASES}/expected.json`, 'utf8')),
    ]);
  },
);

test.each(readdirSync(`${CASES}/refused`))('cards %s names the file and line', (name) => {
  const { status, stdout, stderr } = parlor(['jumanji', 'cards', `${CASES}/refused/${name}`]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(`${name}: line ${name.split('-')[1]}: `);
});

test('cards lists the built-in deck from any folder', () => {
  expect(parlor(['jumanji', 'cards']).stdout).toMatch(
    /^( ?\d+\. Move .*\n +Solved by .*\n){50}\n50 cards\./,
  );
});

test('warnings go to standard error', () => {
  const { status, stderr } = parlor(['jumanji', 'cards', scratchFile('deck.csv', '1,r,d,axe')]);
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/^Warning: .*deck\.csv: line 1: No -1/),
  ]);
});

test('the demo reads as a transcript, and the seed that it shows plays it again', () => {
  const { status, stdout } = parlor(['jumanji', 'demo'], `Ada\npink\n${DEFAULTS}`);
  expect(status).toBe(0);
  expect(stdout).toMatch(/\[BoJack\]: Ada\nColour for Ada .*: pink\nError: .*\nColour for Ada/);
  expect(stdout.match(/rescue die shows/g)).toHaveLength(12);
  const [, seed] = /^Seed: (\d+)/.exec(stdout);
  expect(parlor(['jumanji', 'demo', '--seed', seed], `Ada\npink\n${DEFAULTS}`).stdout).toBe(stdout);
});

test('the demo refuses a bad deck before it asks anything', () => {
  const result = parlor(
    ['jumanji', 'demo', '--cards', `${CASES}/refused/line-2-zero-spaces.dat`],
    DEFAULTS,
  );
  expect(result).toMatchObject({ status: 1, stdout: '' });
});

test('cards shows the guesses that solve each riddle', () => {
  expect(parlor(['jumanji', 'cards', `${CASES}/same/clean.dat`]).stdout).toContain(
    'Solved by "a cloud of hornets" or "hornets".',
  );
});

test('cards --csv guards formulas, and reads back the same with no warning', () => {
  const deck = scratchFile(
    'tricky.dat',
    `1\t=1+1, "so"; there\t-minus\taxe\n2\t''@twice\t+é\trope\n3\t'Tis so\t@d\tdie\n-1`,
  );
  const { stdout: csv } = parlor(['jumanji', 'cards', deck, '--csv']);
  expect(csv).toMatch(
    /^\ufeffspaces,riddle,danger,rescue,also\r\n1,"'=1\+1, ""so""; there",'-minus,axe,\r\n/,
  );
  expect(parlor(['jumanji', 'cards', scratchFile('template.csv', csv), '--json'])).toEqual(
    parlor(['jumanji', 'cards', deck, '--json']),
  );
});

test('--bots plays a whole game with no input, in plain text, the same for a seed', () => {
  const [first, second] = [1, 2].map(() => parlor(['jumanji', '--bots', '3', '--seed', '5']));
  expect(first).toEqual({ ...second, status: 0, stderr: '' });
  expect(first.stdout).toMatch(/^[ -~\n]+ wins after \d+ turns.*\n$/);
});

test('--skill and --cards reach the game', () => {
  const play = (skill) =>
    parlor([
      'jumanji',
      '--bots',
      '4',
      '--seed',
      '1',
      '--skill',
      skill,
      '--cards',
      `${CASES}/same/clean.dat`,
    ]).stdout;
  expect(play('1')).toMatch(/^(?!.*stumped).*solves it! The danger is a caiman/s);
  expect(play('0')).toMatch(/^(?!.*solves it).*stumped/s);
});

describe('at the eel’s riddle', () => {
  const save = scratchFile('eel.jsonl', '');
  const play = (...lines) =>
    parlor(
      ['jumanji', '--seed', '652', '--save', save, '--force'],
      [...Array(8).fill(''), ...lines, '/quit', ''].join('\n'),
    ).stdout;

  test('a fair guess solves it', () =>
    expect(play('it’s an eel')).toContain('Player 1 solves it!'));

  test('/allow turns a miss into the right answer, once, and the save follows', () => {
    expect(play('shark', '/allow', '/allow')).toMatch(
      /Not "shark"\. The danger is an electric eel.*counts after all\.\nPlayer 1 solves it!.*Error: Your last answer was no wrong guess/s,
    );
    expect(parlor(['replay', save]).stdout).toMatch(/^(?!.*shark).*Player 1 solves it!/s);
  });

  test('/deny turns a guess that counted into a pass, once, and the save follows', () => {
    expect(play('rubber eel', '/deny', '/deny')).toMatch(
      /solves it!.*does not count after all\.\nPlayer 1 passes.*Up to 4 rolls.*Error: Your last answer was no guess that counted/s,
    );
    expect(parlor(['replay', save]).stdout).toMatch(/^(?!.*rubber).*Player 1 passes/s);
    expect(play('shark', '/deny')).toContain('no guess that counted');
  });

  test('/allow takes no pass, and is in no other game', () => {
    expect(play('', '/allow')).toContain('no wrong guess');
    expect(parlor(['circle'], '/allow\n').stdout).toContain('Unknown command');
  });
});
