import { QueueModel } from '@parlor/circle-contract/suite';
import { expect, test } from 'vitest';
import { Game, MAX_PLAYERS } from './index.js';

function gameAfter(...lines) {
  const game = new Game(new QueueModel(MAX_PLAYERS));
  for (const line of lines) game.transduce(line);
  return game;
}

test('transduce gives the assignment’s replies', () => {
  const game = gameAfter();
  expect(
    ['ADD X', 'ADD Y', '', 'PLAY', 'PLAYROUND', 'LIST', 'REMOVE X', 'QUIT'].map((line) =>
      game.transduce(line),
    ),
  ).toEqual(['', '', '', 'Y takes a turn.', 'X takes a turn.\nY takes a turn.', 'X\nY', '', '']);
});

test('HELP names every command', () => {
  const words = gameAfter()
    .transduce('help')
    .split('\n')
    .map((line) => line.split(' ')[0]);
  expect(words).toEqual(gameAfter().question.choices.map((choice) => choice.trim()));
});

test('QUIT removes every player, and later lines are not run', () => {
  const list = new QueueModel(MAX_PLAYERS);
  const game = new Game(list);
  for (const line of ['ADD A', 'ADD B', 'QUIT', 'ADD C']) game.transduce(line);
  expect([list.size, game.isOver, game.question]).toEqual([0, true, undefined]);
});

test('names match after Unicode normalisation', () => {
  expect(gameAfter('ADD Zoe\u0308', 'REMOVE Zo\u00eb').view.names).toEqual([]);
});

test('LIST, HELP and blank lines are reported as changing nothing', () => {
  const game = gameAfter('ADD A');
  expect(['LIST', 'HELP', ' \t', 'PLAY'].map((line) => game.send(line).kind)).toEqual([
    'unchanged',
    'unchanged',
    'unchanged',
    'accepted',
  ]);
});

const twenty = Array.from({ length: 20 }, (_, at) => `ADD P${at}`);

test.each([
  [twenty, 'ADD Late', 'full, with 20 players'],
  [['ADD Joe'], 'REMOVE Jim', 'Nobody named "Jim"'],
  [['ADD Joe'], 'REMOVE joe', 'Letter case counts: did you mean "Joe"?'],
  [['ADD Mr X'], 'REMOVE Mr\u00a0X', 'spaces count: did you mean "Mr X"?'],
  [['ADD Joe'], 'PLAYRUOND', 'Did you mean PLAYROUND?'],
  [['ADD Joe'], 'play round', 'Did you mean PLAYROUND?'],
  [[], 'dance', 'Use ADD, REMOVE, PLAY, PLAYROUND, LIST, HELP or QUIT.'],
  [[], 'ADD', 'ADD needs a name'],
  [[], 'remove  ', 'REMOVE needs a name'],
  [[], `ADD ${'a'.repeat(65)}`, '1 to 64 characters'],
  [[], 'ADD \u001b[2J', '\\u001b'],
  [['ADD Joe'], 'QUIT now', 'QUIT takes nothing after it'],
  [[], 'PLAY', 'The table is empty'],
  [[], 'PLAYROUND', 'The table is empty'],
])('refusal %#: one Error line, and no change', (setUp, line, cause) => {
  const game = gameAfter(...setUp);
  const before = game.view;
  const reply = game.transduce(line);
  expect(reply).toMatch(/^Error: .*$/);
  expect(reply).toContain(cause);
  expect([game.view, game.isOver]).toEqual([before, false]);
});

test('the view marks whoever came first, and the choices offer each name for removal', () => {
  const game = gameAfter('ADD A', 'ADD B', 'ADD C', 'PLAY');
  expect(game.view).toMatchObject({ names: ['B', 'A', 'C'], longestSeated: 1 });
  game.transduce('REMOVE A');
  expect(game.view).toMatchObject({ names: ['B', 'C'], longestSeated: 0 });
  expect(game.question.choices.slice(-2)).toEqual(['REMOVE B', 'REMOVE C']);
});
