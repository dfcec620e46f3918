import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { inRepo, parlor, scratchFile, start } from './helpers/run.js';
import { needsSignals } from './helpers/systems.js';

const inCases = (name) => inRepo(`packages/tournament/cases/house-rules/${name}`);
const RULES = ['--rules', inCases('own-fighters.toml')];
const OWN = [...RULES, '--lineup', inCases('own-fighters.csv')];
const KNOWN = JSON.parse(readFileSync(inCases('expected.json')))['own-fighters'];
const FIVE_A_SIDE = ['--lineup', inRepo('examples/five-a-side.csv')];
const tournament = (args, input) => parlor(['tournament', ...args], input);
const json = (...args) => JSON.parse(tournament([...args, '--json']).stdout);

test('odds, simulate and best all take the rules, and state them', () => {
  expect(json('odds', ...OWN)).toMatchObject({ A: expect.closeTo(KNOWN.A, 9), first: 'B' });
  expect(json('best', ...OWN).given.A).toBeCloseTo(KNOWN.A, 9);
  const { counts, runs, method } = json('simulate', ...OWN, '--seed', '1', '--threads', '2');
  expect([counts.A / runs, method]).toEqual([expect.closeTo(KNOWN.A, 3), 'tables']);

  for (const command of [[], ['odds'], ['simulate', '--runs', '9'], ['best']]) {
    expect(tournament([...command, ...OWN]).stdout).toMatch(
      /Team B strikes first.*1d6\*10 percent of the maximum.*Goblin: attack 2d6/s,
    );
  }
});

test('--first wins over the file', () => {
  const { rounds } = json(...OWN, '--first', 'alternate', '--verbose');
  expect(rounds.slice(0, 2).map(({ attacks }) => attacks[0].by)).toEqual(['A', 'B']);
  expect(json('odds', ...OWN, '--first', 'coin-once').first).toBe('coin-once');
});

test('an empty file, and the one that "rules" prints, play our game roll for roll', () => {
  const game = [...FIVE_A_SIDE, '--verbose', '--seed', '7'];
  for (const text of ['', tournament(['rules']).stdout])
    expect(tournament([...game, '--rules', scratchFile('r.toml', text)])).toEqual(tournament(game));
});

test('a save holds its rules, which /help states after a resume', () => {
  const rules = scratchFile('gone.toml', '[fighters."<b>"]\nlike = "Medusa"\nattack = "3d4"');
  tournament(['--rules', rules, '--first', 'B', '--save', 'house.jsonl'], '1\n1\n1\n');
  scratchFile('gone.toml', '');
  expect(parlor(['resume', 'house.jsonl'], '/help\n6\n\n1\n\nn\n2\n').stdout).toMatch(
    /Team B strikes first.*6\. <b> +3d4.*Glare \(<b>\).*Round 1: Team A <b> "<b> No\.1"/s,
  );
});

test.each([
  ['[recovery]\nprecent = 5', /^Error: .*bad\.toml: recovery\.precent: .*percent/],
  ['[fighters.Barbarian]\narmor = 99', /^Error: .*Barbarian against another Barbarian/],
])('%j is refused before play by every command', (text, message) => {
  const rules = ['--rules', scratchFile('bad.toml', text)];
  const lineups = [[], ['odds'], ['simulate'], ['best']].map((name) => [...name, ...FIVE_A_SIDE]);
  for (const command of [['odds'], ...lineups]) {
    const refusal = { status: 1, stdout: '', stderr: expect.stringMatching(message) };
    expect(tournament([...command, ...rules])).toEqual(refusal);
  }
});

test('simulate says when it rolls die by die, and a seed gives the same on any threads', () => {
  const rules = scratchFile(
    'big.toml',
    '[recovery]\npercent = "10d100"\nof = "current"\ncapped = false',
  );
  const flags = ['simulate', '--lineup', scratchFile('big.csv', 'A,vamp\nB,barb\n'.repeat(4))];
  flags.push('--rules', rules, '--runs', '200', '--seed', '1', '--json', '--threads');
  const [one, two] = ['1', '2'].map((threads) => tournament([...flags, threads]));
  expect(one.stderr).toContain('die by die');
  expect(JSON.parse(one.stdout)).toMatchObject({ method: 'die-by-die', runs: 200 });
  expect(two).toEqual(one);
});

test('a duel that is too large to solve costs only its own cell, and the exit code', () => {
  const rules = scratchFile(
    'huge.toml',
    '[fighters.Giant]\nlike = "Barbarian"\nattack = "10d100"\ndefense = "10d50"\nstrength = 1000',
  );
  const { status, stdout, stderr } = tournament(['odds', '--json', '--rules', rules]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('simulate')]);
  const table = JSON.parse(stdout).firstStrikerWins;
  expect([table[0][0], table[5][5]]).toEqual([expect.closeTo(0.522698, 6), null]);
});

test('the balanced roster has the duel table that its file shows, and no duel is far from even', () => {
  const file = inRepo('examples/balanced-roster.toml');
  const percentages = (text) => text.match(/[\d.]+(?=%)/g).map(Number);
  const table = percentages(tournament(['odds', '--rules', file]).stdout);
  expect(percentages(readFileSync(file, 'utf8'))).toEqual(table);
  expect(table.filter((chance) => chance < 47 || chance > 61)).toEqual([]);
});

test('the common rules are +1/0, A first and half the damage', () => {
  const rules = ['--rules', inRepo('examples/common-rules.toml')];
  expect(tournament(['odds', ...rules, ...FIVE_A_SIDE]).stdout).toMatch(
    /Team A strikes first.*50% of the fight’s damage.*scores 1 and a loss 0/s,
  );
});

describe('best', () => {
  test('shows the best few, the given order and the worst', () => {
    expect(tournament(['best', ...FIVE_A_SIDE, '--top', '2']).stdout).toMatch(
      /120 orders.*\n1 +53\.2725% .*\n2 .*\n37 +50\.2529% .*\(given\)\n120 +47\.1929% .*\(worst\)/s,
    );
  });

  test('ranks team B by B’s chance', () => {
    const { team, count, orders } = json('best', ...OWN, '--team', 'b', '--top', '6');
    expect([team, count, orders[0].fighters[0].team]).toEqual(['B', 6, 'B']);
    expect(orders).toEqual(orders.toSorted((one, other) => other.B - one.B));
  });

  test.runIf(needsSignals('stopping a search'))('Ctrl-C prints the best so far', async () => {
    const lineup = scratchFile('many.csv', 'A,1\nA,2\nA,4\nB,4\nB,1\nB,2\n'.repeat(10));
    let [stdout, status] = ['', 0];
    for (let wait = 1000; stdout === ''; wait *= 2) {
      const { child, ended } = start(['tournament', 'best', '--lineup', lineup]);
      child.stdout.on('data', (chunk) => (stdout += chunk));
      await setTimeout(wait);
      child.kill('SIGINT');
      ({ status } = await ended);
    }
    expect(status).toBe(130);
    expect(stdout).toMatch(/Partial results.*not exact.*95% interval.*\(given\)/s);
  });
});
