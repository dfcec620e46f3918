import { once } from 'node:events';
import {
  appendFileSync,
  existsSync,
  linkSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, sep } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { inRepo, parlor, PARLOR, run, scratch, scratchFile, start } from './helpers/run.js';
import { needsPosix } from './helpers/systems.js';

const read = (name) => readFileSync(join(scratch, name), 'utf8');
const entries = (name) =>
  read(name)
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));
const typed = (...lines) => lines.map((line) => `${line}\n`).join('');
const enter = (count) => Array(count).fill('');

/** A running program that is typed at one line at a time. */
function converse(args) {
  const { child, ended } = start(args);
  let stdout = '';
  child.stdout.on('data', (chunk) => (stdout += chunk));
  async function say(input, reply) {
    const from = stdout.length;
    child.stdin.write(input);
    await expect.poll(() => stdout.slice(from), { timeout: 30_000, interval: 5 }).toContain(reply);
  }
  return { child, ended, say };
}

describe.each([
  ['circle', ['circle'], ['ADD A', 'ADD B', 'PLAY'], ['ADD C', 'PLAYROUND']],
  ['jumanji', ['jumanji', '--seed', '7', '--skill', '0.9'], enter(8), enter(5)],
  ['demo', ['jumanji', 'demo', '--seed', '7'], ['Ada', 'blue', ''], enter(5)],
  [
    'tournament',
    ['tournament', '--seed', '7', '--verbose'],
    ['1', '1', '1', '2'],
    ['Al', '4', 'Bo', 'y', '2'],
  ],
])('%s', (name, args, first, rest) => {
  const lines = [...first, ...rest];

  test('left, resumed and replayed, it is the game that was never saved', () => {
    const control = parlor(args, typed(...lines)).stdout;
    expect(parlor([...args, '--save', name], typed(...first, '/quit'))).toMatchObject({
      status: 0,
      stderr: '',
    });
    const resumed = parlor(['resume', name], typed(...rest)).stdout;
    expect(resumed.slice(-60)).toContain(control.slice(-45));
    const { stdout } = parlor(['replay', name]);
    expect(stdout).toBe(control.replace(/.*(Enter passes\)|to roll\.) \n$/, ''));
  });
});

test('QUIT, refusals and lines that change nothing are not stored, and undos are', () => {
  parlor(
    ['circle', '--save', 'quit'],
    typed('ADD A', '', 'LIST', 'plya', '/help', 'ADD B', '/undo', 'QUIT'),
  );
  expect(entries('quit')).toEqual([{ answer: 'ADD A' }, { answer: 'ADD B' }, { undo: true }]);
  const { stdout } = parlor(['resume', 'quit'], typed('PLAY', '/undo', '/undo', '/undo'));
  expect(stdout).toMatch(
    /In turn order: A\.\nA takes a turn\..*The table is empty\.\nError: There is no answer/s,
  );
});

test('a save holds its deck, and a resumed riddle is told again', () => {
  const deck = scratchFile('own.csv', '1,What am I?,a test,axe\n-1');
  parlor(['jumanji', '--cards', deck, '--seed', '7', '--save', 'own'], typed(...enter(8)));
  rmSync(deck);
  expect(parlor(['resume', 'own'], typed('test')).stdout).toMatch(
    /What am I\?.*Player 1 solves it/s,
  );
});

test('a game with no questions is saved too', () => {
  const args = ['tournament', '--seed', '1', '--lineup', inRepo('examples/five-a-side.csv')];
  parlor([...args, '--json', '--save', 'lineup']);
  expect(parlor(['replay', 'lineup'])).toEqual(parlor(args));
  expect(parlor(['resume', 'lineup']).stdout).toMatch(
    /Score: .*\nTeam . wins.*\nThis game is over\.\n$/,
  );
});

test('a finished game of Jumanji says who won', () => {
  const { stdout } = parlor(['jumanji', '--bots', '2', '--seed', '11', '--save', 'bots']);
  expect(parlor(['resume', 'bots']).stdout).toContain(
    `${/"Jumanji!" (\w+) wins/.exec(stdout)[1]} has won.`,
  );
});

test('a finished game can be reopened with /undo', () => {
  parlor(['tournament', '--save', 'over'], typed('exit'));
  expect(parlor(['resume', 'over'], typed('/undo', '1', '/quit')).stdout).toMatch(
    /game is over.*Took back "exit".*How many/s,
  );
});

test('/save starts mid-game with the answers that stand, and needs --force for a file that exists', () => {
  scratchFile('my game', 'precious');
  const { stdout } = parlor(
    ['tournament'],
    typed('1', '5', '/undo', '/save my game', '2', '/save mid', '3', '/quit'),
  );
  expect([stdout, read('my game')]).toEqual([
    expect.stringMatching(/Error: "my game" already exists/),
    'precious',
  ]);
  expect(entries('mid')).toEqual(['1', '2', '3'].map((answer) => ({ answer })));

  parlor(['resume', 'mid'], typed('/save --force "my game"', 'medusa', '/quit'));
  expect([entries('mid').length, entries('my game').length]).toEqual([3, 4]);
});

test('--save needs --force for a file that exists, and leaves no other file', () => {
  scratchFile('taken', 'precious');
  expect(parlor(['circle', '--save', 'taken'], 'ADD A')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('--force'),
  });
  expect(read('taken')).toBe('precious');
  parlor(['circle', '--save', 'taken', '--force'], 'ADD A');
  expect([entries('taken'), readdirSync(scratch).filter((name) => name.includes('taken'))]).toEqual(
    [[{ answer: 'ADD A' }], ['taken']],
  );
});

test('--save --force harms nothing when the script is missing, or is the same file', () => {
  scratchFile('dear', 'ADD A');
  expect(parlor(['circle', 'typo', '--save', 'dear', '--force']).status).toBe(1);
  expect(parlor(['circle', 'dear', '--save', './dear', '--force']).status).toBe(2);
  expect(parlor(['jumanji', '--cards', 'dear', '--save', 'dear', '--force']).status).toBe(2);
  expect(read('dear')).toBe('ADD A');
});

test('--save --force knows the script by any of its names', () => {
  linkSync(scratchFile('script', 'ADD A'), join(scratch, 'alias'));
  expect(parlor(['circle', 'script', '--save', 'alias', '--force']).status).toBe(2);
});

test.each([...new Set(['/', sep])])('/save takes ~%s for the home folder', async (separator) => {
  const home = mkdtempSync(join(scratch, 'home'));
  const env = { ...process.env, HOME: home, USERPROFILE: home };
  const { child, ended } = start(['tournament'], [], { env });
  child.stdin.end(typed(`/save ~${separator}g.jsonl`, 'exit'));
  expect([(await ended).status, readdirSync(home)]).toEqual([0, ['g.jsonl']]);
});

test('a piped circle script with no --save refuses /undo and /save, with the reason', () => {
  const { stdout } = parlor(['circle'], typed('ADD A', '/undo', '/save never', 'PLAY'));
  expect(stdout).toMatch(/^(Error: .*--save.*\n){2}A takes a turn\.\n$/);
  expect(existsSync(join(scratch, 'never'))).toBe(false);
});

describe('a kill', () => {
  test('mid-game loses no answer', async () => {
    const { child, ended, say } = converse(['jumanji', '--seed', '7', '--save', 'killed']);
    await say(typed(...enter(8), 'tiger'), 'Not "tiger"');
    child.kill('SIGKILL');
    await ended;
    const control = parlor(['jumanji', '--seed', '7'], typed(...enter(8), 'tiger', '', '')).stdout;
    const resumed = parlor(['resume', 'killed'], typed('', '')).stdout;
    expect(resumed.slice(-300)).toBe(control.slice(-300));
  });

  test('in the middle of a flood of input loses nothing that was answered', async () => {
    const { child, ended } = start(['circle', '--save', 'flood']);
    let shown = '';
    child.stdout.on('data', (chunk) => (shown += chunk));
    child.stdin.write(`ADD A\nADD B\n${'PLAY\n'.repeat(500_000)}`);
    await once(child.stdout, 'data');
    child.kill('SIGKILL');
    await ended;
    expect(parlor(['replay', 'flood']).stdout.slice(0, shown.length)).toBe(shown);
  });
});

describe('a damaged save', () => {
  const intact = () => {
    parlor(['circle', '--save', 'intact', '--force'], typed('ADD A', 'ADD Zoë'));
    return read('intact');
  };

  test.each([
    [3, /^Warning: .*line 3: The last line was cut short/, ['ADD A', 'PLAY']],
    [1, /^$/, ['ADD A', 'ADD Zoë', 'PLAY']],
  ])('that lacks its last %i characters goes on cleanly', (missing, warning, answers) => {
    const cut = intact().slice(0, -missing);
    scratchFile('torn', cut);
    expect(parlor(['resume', 'torn'])).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(warning),
    });
    expect(read('torn')).toBe(cut);
    parlor(['resume', 'torn'], 'PLAY');
    expect(entries('torn')).toEqual(answers.map((answer) => ({ answer })));
  });

  test.each([
    ['"ADD A"', '"PLAY"', 'line 2: The game refuses'],
    ['"ADD A"', '"QUIT"', 'line 2: A save cannot hold'],
    ['"circle"', '"__proto__"', 'line 1: This Parlor has no game'],
    ['"version":1', '"version":2', 'line 1: The save format version is 2'],
  ])('with %s changed to %s is refused, and left as it is', (from, to, cause) => {
    const damaged = intact().replace(from, to);
    scratchFile('damaged', damaged);
    for (const command of ['resume', 'replay']) {
      expect(parlor([command, 'damaged'], 'ADD C')).toEqual({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining(`damaged: ${cause}`),
      });
    }
    expect(read('damaged')).toBe(damaged);
  });
});

describe('when writing fails, the game goes on and can be saved elsewhere', () => {
  test('no folder', () => {
    const lost = parlor(['circle', '--save', 'no/such'], typed('ADD A', 'PLAY'));
    expect(lost).toEqual({
      status: 1,
      stdout: 'A takes a turn.\n',
      stderr: expect.stringMatching(/^Warning: Cannot save.*no such file/),
    });
    expect(parlor(['circle', '--save', 'no/such'], typed('ADD A', '/save found')).status).toBe(0);
    expect(entries('found')).toEqual([{ answer: 'ADD A' }]);
  });

  test.runIf(needsPosix('a full disk', 'it is made with ulimit'))('no space', () => {
    const limited = [
      '-c',
      'trap "" XFSZ; ulimit -f 1; exec "$@"',
      'sh',
      process.execPath,
      PARLOR,
      'circle',
      '--save',
      'small',
    ];
    const { stdout, stderr } = run(
      'sh',
      limited,
      `ADD A\n${'PLAY\n'.repeat(200)}/save also-small\n`,
    );
    expect(stderr).toMatch(/^Warning: Cannot save to "small": file too large\.\n.*\n$/);
    expect(stdout).toMatch(/^(A takes a turn\.\n){200}Error: Cannot save to "also-small"/);
    expect([parlor(['replay', 'small']).status, existsSync(join(scratch, 'also-small'))]).toEqual([
      0,
      false,
    ]);
  });

  test('the size limit', () => {
    parlor(['circle', '--save', 'big'], 'ADD A');
    appendFileSync(join(scratch, 'big'), `${' '.repeat(32 * 2 ** 20 - read('big').length - 5)}\n`);
    const { stdout, stderr } = parlor(['resume', 'big'], typed('PLAY', '/save compact'));
    expect([stdout, stderr]).toEqual([
      expect.stringContaining('A takes a turn'),
      expect.stringContaining('size limit of 32 MiB'),
    ]);
    expect(entries('compact')).toHaveLength(2);
  });

  test.each([
    [
      'another Parlor has played on',
      'another program',
      (path) => parlor(['resume', path], 'ADD Rival'),
    ],
    [
      'it was rewritten at the same size',
      'another program',
      (path) => writeFileSync(path, readFileSync(path, 'utf8').replace('ADD A', 'ADD Z')),
    ],
    ['it was deleted', 'no such file', (path) => rmSync(path)],
  ])('%s', async (name, cause, meddle) => {
    const path = join(scratch, name);
    const contents = () => existsSync(path) && read(name);
    const { child, ended, say } = converse(['circle', '--save', name]);
    await say(typed('ADD A', 'PLAY'), 'A takes a turn');
    await setTimeout(50); // a file's clock ticks coarsely
    meddle(path);
    const theirs = contents();
    child.stdin.end(typed('ADD B', `/save ${name} mine`));
    expect(await ended).toEqual({ status: 0, stderr: expect.stringContaining(cause) });
    expect([contents(), entries(`${name} mine`).length]).toEqual([theirs, 3]);
  });
});

describe.each([
  ['circle', [], 'ADD \u200b'],
  ['jumanji', ['2', 'person'], '\u200b'],
  ['tournament', ['1', '1', '1', 'Medusa'], '\u200b'],
])('in %s, a name that shows as nothing', (game, before, line) => {
  test('is refused as it is typed, and still opens from a save', () => {
    const name = `invisible-${game}`;
    expect(parlor([game, '--save', name], typed(...before, line, '/quit')).stdout).toMatch(
      /Error: .*invisible/,
    );
    expect(entries(name)).toHaveLength(before.length);

    appendFileSync(join(scratch, name), `${JSON.stringify({ answer: line })}\n`);
    expect(parlor(['resume', name], '/quit')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`after ${before.length + 1} answer`),
    });
  });
});
