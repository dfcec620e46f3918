import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inRepo, parlor, run, scratch, scratchFile, start } from './helpers/run.js';
import { IS_WINDOWS, needsPosix, needsSignals } from './helpers/systems.js';

test('the menu and the games share one input', () => {
  const visits = [
    'circle',
    'ADD A',
    'PLAY',
    'QUIT',
    'nine',
    '3',
    'exit',
    'linked circle',
    'ADD B',
    'PLAY',
    'QUIT',
    'exit',
  ];
  const { status, stdout } = parlor([], visits.join('\n'));
  expect(status).toBe(0);
  expect(stdout).toMatch(/A takes a turn.*Error: The choice must be.*1\. Play.*B takes a turn/s);
});

test.each([
  [['chess'], 'unknown command "chess"'],
  [['jumanji', 'dmeo'], 'unknown command'],
  [['circle', '--list', 'tree'], 'array, linked'],
  [['web', '--port', '65536'], 'from 0 to 65535'],
  [['circle', 'a', 'b'], 'too many arguments'],
  [['tournament', '--seed', '4294967296'], 'from 0 to 4294967295'],
  [['tournament', '--seed', '1.5'], 'whole number'],
  [['--seed', '1', 'tournament'], 'put --seed after "tournament"'],
  [['jumanji', '--bots', '1'], 'answer "bot" for its seat'],
  [['jumanji', '--bots', '5'], 'from 2 to 4'],
  [['jumanji', '--skill', '50%'], 'from 0 to 1'],
  [['jumanji', 'cards', '--json', '--csv'], 'cannot be used with'],
  [['circle', 'check'], 'missing required argument'],
  [['circle', 'check', '--timeout', '0', '--', 'x'], 'from 0.1 to 600 seconds'],
  [['circle', '--force'], '--force needs --save'],
  [['tournament', 'odds', '--first', 'A'], '--first needs --lineup'],
  [['tournament', 'odds', '--lineup', 'x', '--first', 'C'], 'coin, A, B, coin-once or alternate'],
  [['tournament', 'simulate'], '--lineup'],
  [['jumanji', 'simulate', '--runs', '0'], 'from 1 to 10000000000'],
  [['jumanji', 'simulate', '--runs', '10000000001'], 'from 1 to 10000000000'],
  [['jumanji', 'simulate', '--runs', '1e11'], 'not "1e11"'],
  [['jumanji', 'simulate', '--threads', '0'], 'from 1 to 256'],
  [['jumanji', 'simulate', '--players', '5'], 'from 2 to 4'],
  [['tournament', '--lineup', 'a.csv', '--lineup', 'b.csv'], '--lineup is given twice'],
  [['grade', 'circle', '--one', 'ada', '--one', 'ben'], '--one is given twice'],
  [['tournament', '--json'], '--json needs --lineup'],
  [['tournament', '--\u001b[2J'], '\\u001b[2J'],
])('%j is bad usage', (args, cause) => {
  expect(parlor(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

// Where there is one, a file with no end.
const TOO_LARGE = IS_WINDOWS ? scratchFile('large', Buffer.alloc(2 ** 25)) : '/dev/zero';

test.each([
  [['circle', 'missing.txt'], 'no such file'],
  [['tournament', 'check', 'my-projet/'], 'no such file'],
  [['circle', scratch], 'a folder'],
  [['circle', scratchFile('book.xlsx', 'PK\x03\x04...')], 'workbook'],
  [['jumanji', 'cards', TOO_LARGE], 'over the limit of 1 MiB'],
  [['tournament', '--lineup', TOO_LARGE], 'over the limit of 16 MiB'],
])('a bad file gets one line and exit code 1 (%#)', (args, cause) => {
  expect(parlor(args)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(`^Error: .*${cause}.*\n$`),
  });
});

test.each([
  '',
  'circle',
  'circle check',
  'jumanji',
  'jumanji demo',
  'jumanji cards',
  'jumanji simulate',
  'jumanji check',
  'tournament',
  'tournament check',
  'tournament odds',
  'tournament simulate',
  'tournament best',
  'tournament rules',
  'resume',
  'replay',
])('parlor %s --help has an example', (words) => {
  const { status, stdout } = parlor([...words.split(' ').filter(Boolean), '--help']);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(`Example:\n  parlor ${words}(?! circle)`),
  ]);
});

test.each([
  [[], '', /Choose a game/],
  [['circle'], '', /PLAYROUND.*Type a command/s],
  [['jumanji'], '2\n', /rescue die.*a bot plays by itself/s],
  [['jumanji', 'demo'], 'Ada\n', /nobody wins.*colour of the game piece/s],
  [['tournament'], '1\n', /Hogwarts.*need not be the same size/s],
])(
  'in parlor %j, /help explains the rules and the question, and /quit leaves',
  (args, answers, help) => {
    const { status, stdout } = parlor(args, `${answers}/HELP\n/hlep\n /quit\nunread\n`);
    expect([status, stdout]).toEqual([0, expect.stringMatching(help)]);
    expect(stdout.match(/^Error: .*/gm)).toEqual([
      expect.stringContaining('Unknown command "/hlep"'),
    ]);
  },
);

test('a refused answer is echoed escaped', () => {
  expect(parlor(['tournament'], '\u001b[2J\n').stdout).not.toContain('\u001b');
});

const BUSY = {
  'waiting for an answer': ['tournament'],
  'running a script': ['circle', scratchFile('long.txt', `ADD A\n${'PLAY\n'.repeat(3e6)}`)],
  fighting: [
    'tournament',
    '--verbose',
    '--lineup',
    scratchFile('long.csv', 'A,Vampire\nB,Vampire\n'.repeat(20_000)),
  ],
};

test.runIf(needsSignals('Ctrl-C in a game')).each(Object.keys(BUSY))(
  'Ctrl-C while %s exits with 130',
  async (name) => {
    const { child, ended } = start(BUSY[name]);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await ended).toEqual({ status: 130, stderr: '' });
  },
);

test.each(['running a script', 'fighting'])(
  'a pipe that closes while %s ends the program quietly',
  async (name) => {
    const { child, ended } = start(BUSY[name]);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await ended).toEqual({ status: 0, stderr: '' });
  },
);

describe.runIf(needsPosix('scripts from a named pipe', 'they use mkfifo'))('a named pipe', () => {
  test.each([
    ['QUIT', 0, (_child, pipe) => pipe.write('QUIT\n')],
    ['Ctrl-C', 130, (child) => child.kill('SIGINT')],
  ])('that stays open does not hold up %s', async (name, status, leave) => {
    run('mkfifo', [name]);
    const { child, ended } = start(['circle', name]);
    const pipe = await open(join(scratch, name), 'r+');
    await pipe.write('ADD A\nPLAY\n');
    await once(child.stdout, 'data');
    await leave(child, pipe);
    expect(await ended).toEqual({ status, stderr: '' });
    await pipe.close();
  });
});

test('the program also starts as parlor.mjs', () => {
  const args = [inRepo('apps/cli/dist/bin/parlor.mjs'), 'circle'];
  expect(run(process.execPath, args, 'ADD A\nPLAY').stdout).toBe('A takes a turn.\n');
});

describe('the menu', () => {
  const lines = parlor([], '/quit').stdout.match(/(?<=^ {2})\d+\. .+?(?= {2}|$)/gm);

  test('keeps its released numbers, gives none twice, and shows Exit last', () => {
    expect(lines.slice(0, 6)).toEqual([
      '1. Circle',
      '2. Jumanji',
      '3. Tournament',
      '4. Linked circle',
      '5. Jumanji demo',
      '7. Browser',
    ]);
    expect(lines.at(-1)).toBe('6. Exit');
    expect(new Set(lines.map(parseFloat)).size).toBe(lines.length);
  });

  test('leaves at 6', () => {
    expect(parlor([], '6\n1\nADD A\nPLAY\n').stdout).toMatch(/name: 6\n$/);
  });
});
