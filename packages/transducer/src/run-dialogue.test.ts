import { readWholeNumber } from '@parlor/input';
import { expect, test } from 'vitest';
import { ask, runDialogue } from './index.js';

function countingGame() {
  let count = 0;
  function* dialogue() {
    yield 'hello';
    const target = yield* ask({ kind: 'target', text: 'Count to?' }, (line) =>
      readWholeNumber(line, 'It', 1, 1e15),
    );
    while (count < target) yield ++count;
    yield* ask({ kind: 'bye', text: 'Bye?', mayEnd: true }, () => undefined);
  }
  return runDialogue(dialogue(), () => count);
}

test('events and questions come in order, until the game is over', () => {
  const game = countingGame();
  expect([...game.start()]).toEqual(['hello']);
  expect(game.question).toEqual({ kind: 'target', text: 'Count to?', choices: [], mayEnd: false });
  expect([...game.send(' 2 ').events]).toEqual([1, 2]);
  expect(game.question.mayEnd).toBe(true);
  expect([...game.send('').events]).toEqual([]);
  expect(game.question).toBeUndefined();
  expect(game.send('1')).toEqual({ kind: 'refused', error: 'The game is over.' });
});

test('the game runs only as far as its events are pulled', () => {
  const game = countingGame();
  const { events } = game.send('1000000000000000');
  expect(game.view).toBe(0);
  const [first, second] = events;
  expect([first, second, game.view]).toEqual([1, 2, 2]);
  const [third] = events;
  expect(third).toBe(3);
});

test('events that were not pulled before the next question are kept', () => {
  const game = countingGame();
  const { events } = game.send('3');
  const [first] = events;
  expect(game.question.kind).toBe('bye');
  game.send('');
  expect([...game.start(), first, ...events]).toEqual(['hello', 1, 2, 3]);
});

test.each([
  ['x', 'not "x"'],
  [`1${' '.repeat(4096)}`, 'at most 4096'],
])('a refused line leaves the question standing (%#)', (line, error) => {
  const game = countingGame();
  expect(game.send(line)).toEqual({ kind: 'refused', error: expect.stringContaining(error) });
  expect([...game.send('1').events]).toEqual([1]);
});

test('a bug in a reader is not passed off as a refusal', () => {
  const game = runDialogue(
    ask({ kind: 'any', text: '?' }, (line) => line.missing()),
    () => 0,
  );
  expect(() => game.send('')).toThrow(TypeError);
});
