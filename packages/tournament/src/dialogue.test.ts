import { scriptedDice, seededDice } from '@parlor/dice';
import { describeGame, playthrough, testFrozenSave } from '@parlor/transducer/suite';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tournamentGame } from './index.js';

const newGame = (dice = seededDice(1), options = {}) => tournamentGame.create(options, () => dice);
const words = (events) => [...events].map(tournamentGame.describe).join('\n');
const answer = (game, lines) => words(lines.flatMap((line) => [...game.send(line).events]));

const ONE_A_SIDE = ['1', '1', '1', 'Medusa', 'Gorgo', '4', ''];
const A_WINS = [1, 6, 6, 1];
const B_WINS = [2, 6, 6, 1];

test('the questions come in the assignment’s order', () => {
  const game = newGame();
  const kinds = [...ONE_A_SIDE, 'n', 'exit'].map((line) => {
    const { kind } = game.question;
    game.send(line);
    return kind;
  });
  expect(kinds).toEqual([
    'menu',
    'team-size',
    'team-size',
    'type',
    'name',
    'type',
    'name',
    'show-pile',
    'menu',
  ]);
  expect(game.question).toBeUndefined();
});

test('a fight’s line has both types and names, and the winner', () => {
  const text = answer(newGame(scriptedDice(B_WINS)), ONE_A_SIDE);
  expect(text).toContain(
    '\nRound 1: Team A Medusa "Gorgo" vs. Team B Medusa "Medusa No.2", Medusa No.2 (Team B) won!\n',
  );
});

test('a winner who has lost nothing is unhurt, and does not recover 0', () => {
  const event = {
    kind: 'recovered',
    fighter: { team: 'A', type: 'Medusa', name: 'Gorgo' },
    recovery: { percent: 50, healed: 0 },
    condition: { strength: 8, maximum: 8 },
  };
  expect(tournamentGame.describe(event)).toBe('  Gorgo (Team A) is unhurt: strength 8/8.');
});

test('the details are rolls, armor, damage, strength, abilities and recovery', () => {
  const text = answer(newGame(scriptedDice([2, 5, 4, 2, 6, 6, 5])), ONE_A_SIDE);
  expect(text).toContain('attack 9, defense 2, armor 3, damage 4. Gorgo: strength 4/8.');
  expect(text).toContain('attack 12, no defense roll, damage 8. Glare');
  expect(text).toContain('Gorgo (Team A) recovers 2 (50% of what was missing): strength 6/8.');
});

test('only verbose tells the details', () => {
  const game = newGame(scriptedDice(A_WINS));
  const events = ONE_A_SIDE.flatMap((line) => [...game.send(line).events]);
  const hidden = (verbose) =>
    events.filter((event) => tournamentGame.hides(event, { verbose })).map(({ kind }) => kind);
  expect([hidden(false), hidden(true)]).toEqual([['fight-started', 'strike', 'recovered'], []]);
});

test('playing again starts with empty lineups, pile and score, and the dice run on', () => {
  const dice = scriptedDice([...A_WINS, ...B_WINS]);
  const game = newGame(dice);
  answer(game, [...ONE_A_SIDE, 'n']);
  expect(game.question.text).toContain('1. Play again\n2. Exit');
  expect(answer(game, [...ONE_A_SIDE, 'y'])).toMatch(
    /Round 1:.*Team A -1, Team B 2.*bottom:\n {2}1\. Team A Medusa "Gorgo"$/s,
  );
  expect(game.view.lineups).toMatchObject({ A: [], B: [{ name: 'Medusa No.2' }] });
  dice.assertSpent();
});

describe('mistakes seen in public solutions', () => {
  test.each(['2abc', '2.9', '99999999999', '100001', '0', '-1', ''])(
    '%j is not a team’s size',
    (line) => {
      const game = newGame(scriptedDice([]));
      game.send('play');
      expect(game.send(line).error).toContain('from 1 to 100000');
      expect(game.question.text).toContain('Team A');
    },
  );

  test.each(['2abc', '2.9', '99999999999'])('%j is neither a menu choice nor a type', (line) => {
    const game = newGame(scriptedDice([]));
    expect(game.send(line).kind).toBe('refused');
    answer(game, ['1', '1', '1']);
    expect(game.send(line).kind).toBe('refused');
  });

  test.each([
    ['Y', true],
    ['yes', true],
    ['N', false],
  ])('%s shows the pile: %s', (line, isShown) => {
    const game = newGame(scriptedDice(A_WINS));
    answer(game, ONE_A_SIDE);
    expect(answer(game, [line]).includes('Medusa No.2')).toBe(isShown);
  });

  test('the pile prints last defeated first', () => {
    const lineup = ['A1', 'B1', 'B2'].map((name) => ({ team: name[0], type: 'Medusa', name }));
    const game = newGame(scriptedDice([...A_WINS, ...A_WINS]), { lineup });
    expect(words(game.start())).toMatch(/1\. Team B Medusa "B2"\n {2}2\. Team B Medusa "B1"$/);
  });
});

test('the first event of a huge tournament does not wait for its fights', () => {
  const lineup = Array.from({ length: 20_000 }, (_, at) => ({
    team: 'AB'[at % 2],
    type: 'Medusa',
    name: 'M',
  }));
  const [started, firstFight] = newGame(scriptedDice(A_WINS), { lineup }).start();
  expect([started.sizes, firstFight.round]).toEqual([{ A: 10_000, B: 10_000 }, 1]);
});

test('the view keeps the lineups as they were entered', () => {
  const game = newGame(scriptedDice(A_WINS));
  answer(game, ONE_A_SIDE);
  expect(game.view.entered).toEqual([
    { team: 'A', type: 'Medusa', name: 'Gorgo' },
    { team: 'B', type: 'Medusa', name: 'Medusa No.2' },
  ]);
});

test('options from outside are checked', () => {
  const [a, b] = ['A', 'B'].map((team) => ({ team, type: 'Medusa', name: 'M' }));
  const { parseOptions } = tournamentGame;
  expect(parseOptions({ verbose: true, lineup: [a, b] })).toEqual({
    verbose: true,
    lineup: [a, b],
  });
  expect(() => parseOptions({ lineup: [a, { ...b, type: 'Troll' }] })).toThrow(
    'options.lineup.1.type',
  );
  expect(() => parseOptions({ lineup: [a, { ...b, name: '\u001b' }] })).toThrow(
    'control character',
  );
  expect(() => parseOptions({ lineup: [a] })).toThrow('Team B has no fighters');
});

describeGame('The tournament', { definition: tournamentGame, options: {}, answers: ['1', '3'] });

test('the golden playthrough', async () => {
  const first = [
    'play',
    '2',
    '1',
    'Vampire',
    'Vlad',
    'medusa',
    '',
    'troll',
    'harry',
    'Larry Snotter',
    'y',
  ];
  const second = ['1', '1', '1', '3', 'Smurf', '2', '', 'n', '2'];
  const game = { definition: tournamentGame, options: { verbose: true } };
  await expect(playthrough(game, 7, [...first, ...second])).toMatchFileSnapshot(
    '../cases/playthrough.txt',
  );
});

for (const name of ['tournament-1', 'tournament-lineup-1']) {
  testFrozenSave(name, tournamentGame, (file) =>
    readFileSync(new URL(`../cases/saves/${file}`, import.meta.url)),
  );
}
