import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shrink } from './shrink.js';
import { scriptsByTopic } from './topics.js';
import { Banner, expectedTurns, TurnReader } from './turns.js';

const turnsOf = (...names) => names.map((name) => `${name} takes a turn.`);

test('scripts have only the five commands, in capitals, with one-word names, and end with QUIT', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      for (const script of [...scriptsByTopic(seed).values()].flat()) {
        expect(script.join('\n')).toMatch(/^(((ADD|REMOVE) [A-Za-z]+|PLAY|PLAYROUND)\n)+QUIT$/);
      }
    }),
    { numRuns: 10 },
  );
});

test('the seed fixes the scripts', () => {
  expect(scriptsByTopic(1)).toEqual(scriptsByTopic(1));
  expect(scriptsByTopic(1)).not.toEqual(scriptsByTopic(2));
});

test('the assignment’s examples come first, with its results', () => {
  const [xyz, abcd] = [...scriptsByTopic(1).values()][0];
  expect(expectedTurns(xyz)).toEqual(turnsOf(...'ZYX'));
  expect(expectedTurns(abcd)).toEqual(turnsOf(...'DCBADCAD'));
});

test.each([
  ['> > Jo takes a turn.\r\n', ['Jo']],
  ['Command:Jo takes a turn.Next?Anna takes a turn. Bye', ['Jo', 'Anna']],
  ['enter a commandAnn  takes a turn.', ['Ann']],
  ['No one takes a turn.\nError: NOBODY takes a turn.\nPLAY: the next player takes a turn.', []],
  ['Jo takes a turn\nJo took a turn.', []],
  ['Jo\n takes a turn.\n(null) takes a turn.\nhead takes a turn.', ['', '(null)', 'head']],
])('the turns in %j are %j', (output, names) => {
  const script = ['ADD Jo', 'ADD Ann', 'ADD Anna', 'ADD Y', 'QUIT'];
  expect(new TurnReader(new Banner('')).turnsIn(output, script)).toEqual(turnsOf(...names));
});

test.each([
  ['Empty table: nothing takes a turn.', []],
  ['Next player Type ADD so that a user takes a turn.', []],
  ['The table is full, so Jo never takes a turn.', []],
  ['Round: each person in order takes a turn.', []],
  ['Next player Next player  takes a turn.', ['']],
  ['Next player (null) takes a turn.', ['(null)']],
  ['Player (null) takes a turn.\nPlayer  takes a turn.', ['(null)', '']],
  ['Next player None takes a turn.', ['None']],
  ['Next player Turn 2: Jo takes a turn.', ['Jo']],
])('past the prompt "Next player ", the turns in %j are %j', (output, names) => {
  const reader = new TurnReader(new Banner('Welcome!\nNext player Bye\n'));
  expect(reader.turnsIn(output, ['ADD Jo', 'QUIT'])).toEqual(turnsOf(...names));
});

test('a banner is no turn, however often it comes, even if it names a player', () => {
  const banner = 'PLAY prints "X takes a turn."\nSo-and-so takes a turn.\n';
  const reader = new TurnReader(new Banner(banner));
  const script = reader.withoutClashes(['ADD X', 'ADD Y', 'REMOVE X', 'QUIT']);
  expect(script).toEqual(['ADD Xz', 'ADD Y', 'REMOVE Xz', 'QUIT']);
  expect(reader.turnsIn(`${banner}Xz takes a turn.\n>${banner}`, script)).toEqual(turnsOf('Xz'));
});

test('shrinking keeps only what the failure needs', async () => {
  const [script] = scriptsByTopic(1).get('mixed').slice(-1);
  const hasTwoPlayers = async (lines) => new Set(expectedTurns(lines)).size > 1;
  const words = (await shrink(script, hasTwoPlayers)).map((line) => line.split(' ')[0]);
  expect(words.length).toBeLessThanOrEqual(5);
  expect([words.filter((word) => word === 'ADD').length, words.at(-1)]).toEqual([2, 'QUIT']);
});
