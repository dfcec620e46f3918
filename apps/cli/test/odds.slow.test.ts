import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { histogram } from '../src/variants/jumanji/histogram.js';
import { inRepo, parlor, scratchFile, start } from './helpers/run.js';
import { needsSignals } from './helpers/systems.js';

const exact = JSON.parse(readFileSync(inRepo('packages/tournament/cases/exact-odds.json')));
const LINEUP = ['--lineup', inRepo('packages/tournament/cases/three-against-two.csv')];
const near = (chance) => expect.closeTo(chance, 10);
const json = (...args) => JSON.parse(parlor([...args, '--json']).stdout);

test('odds gives the duel table, in plain text or JSON', () => {
  expect(json('tournament', 'odds')).toEqual({
    types: exact.types,
    firstStrikerWins: exact.firstStrikerWins.map((row) => row.map(near)),
  });
  expect(parlor(['tournament', 'odds']).stdout).toMatch(
    /strikes first.*\nMedusa +16\.4605% +36\.1884% +6\.3475% +54\.6747% +4\.1926%\n/s,
  );
});

test('odds --lineup gives the results, who survives, and what it assumes', () => {
  const { A, B, tie } = exact.lineups['three-against-two'];
  expect(json('tournament', 'odds', ...LINEUP)).toEqual({
    A: near(A),
    B: near(B),
    tie: near(tie),
    survives: { A: near(A + tie), B: near(B) },
    first: 'coin',
  });
  expect(json('tournament', 'odds', ...LINEUP, '--first', 'b').A).toBeLessThan(A - 0.01);
  expect(parlor(['tournament', 'odds', ...LINEUP, '--first', 'A']).stdout).toMatch(
    /Team B survives.*Team A strikes first in every fight.*A win scores 2/s,
  );
});

test('lineups too long to solve are sent to simulate, which plays them', () => {
  const lineup = [
    '--lineup',
    scratchFile('long.csv', 'A,Vampire\nB,Harry\nB,Medusa\n'.repeat(5000)),
  ];
  expect(parlor(['tournament', 'odds', ...lineup])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('parlor tournament simulate'),
  });
  expect(json('tournament', 'simulate', ...lineup, '--runs', '300').survives).toEqual({
    A: 0,
    B: 300,
  });
});

test('simulate follows --first, and its intervals hold the exact odds', () => {
  const flags = [...LINEUP, '--first', 'B'];
  const { A } = json('tournament', 'odds', ...flags);
  const { runs, intervals } = json('tournament', 'simulate', ...flags, '--seed', '1');
  const [low, high] = intervals.counts.A;
  expect([runs, low < A && A < high, high - low < 0.002]).toEqual([1e6, true, true]);
});

const SIMULATIONS = [
  [['tournament', 'simulate', ...LINEUP], '3,000,001'],
  [['jumanji', 'simulate', '--players', '2'], '5_500'],
];

test.each(SIMULATIONS)('a seed gives the same on any number of threads (%#)', (command, runs) => {
  const [one, ...others] = ['1', '2', '5'].map((threads) =>
    parlor([...command, '--runs', runs, '--seed', '4', '--threads', threads]),
  );
  expect(one).toEqual({ status: 0, stdout: expect.stringContaining('95% interval'), stderr: '' });
  expect(others).toEqual([one, one]);
});

test
  .runIf(needsSignals('stopping a simulation'))
  .each(SIMULATIONS.flatMap(([command]) => ['1', '2'].map((threads) => [command, threads])))(
  'Ctrl-C gives the runs so far, which a smaller --runs repeats (%#)',
  async (command, threads) => {
    // Nothing is printed before the end, so this waits longer each time that Ctrl-C came too soon.
    let [stdout, status] = ['', 0];
    for (let wait = 500; stdout === ''; wait *= 2) {
      const { child, ended } = start([
        ...command,
        '--runs',
        '1e10',
        '--threads',
        threads,
        '--json',
      ]);
      child.stdout.on('data', (chunk) => (stdout += chunk));
      await setTimeout(wait);
      child.kill('SIGINT');
      ({ status } = await ended);
    }
    const partial = JSON.parse(stdout);
    expect([status, partial.partial]).toEqual([130, true]);
    const again = json(...command, '--runs', `${partial.runs}`, '--seed', `${partial.seed}`);
    expect(again).toEqual({ ...partial, partial: false });
  },
);

test('jumanji simulate shows how a deck plays', () => {
  const deck = scratchFile('far.dat', '40\tA riddle\ta danger\taxe\n-1\n');
  const flags = ['--players', '3', '--skill', '1', '--runs', '2000', '--seed', '1'];
  const [far, builtIn] = [['--cards', deck], []].map((cards) =>
    json('jumanji', 'simulate', ...flags, ...cards),
  );
  expect(far.wins.reduce((sum, wins) => sum + wins, far.jungleWins)).toBe(2000);
  expect([far.wins.length, far.meanTurns < 3, builtIn.meanTurns > 20]).toEqual([3, true, true]);
});

test('the histogram puts every game in one row', () => {
  expect(histogram([0, 0, 1], '#')).toBe(`Turns    Games\n2       100.0%  ${'#'.repeat(50)}`);
  const drawn = histogram([0, ...new Array(32).fill(25), ...new Array(50).fill(0), 2], '#');
  expect(drawn.match(/^\S+ +\S+/gm).map((row) => row.split(/ +/))).toEqual([
    ['Turns', 'Games'],
    ...Array.from({ length: 16 }, (_, row) => [`${2 * row + 1}-${2 * row + 2}`, '6.2%']),
    ['33+', '0.2%'],
  ]);
});

test('the manual shows the table that the program prints', () => {
  const table = parlor(['tournament', 'odds']).stdout.split('\n\n')[1];
  expect(readFileSync(inRepo('docs/odds.md'), 'utf8')).toContain(`\n${table}`);
});
