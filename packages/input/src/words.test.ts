import { expect, test } from 'vitest';
import { menuReader, readYesOrNo } from './words.js';

test('yes and no are read in any case, and nothing else is either', () => {
  expect(['y', 'Y', 'YES', 'n', 'No'].map(readYesOrNo)).toEqual([true, true, true, false, false]);
  expect(() => readYesOrNo('')).toThrow('The answer must be y or n, not empty.');
  expect(() => readYesOrNo('yn')).toThrow('not "yn"');
});

const read = menuReader('The choice', ['Play again', 'Exit'], { Exit: ['leave'] });

test('a menu takes a number, a label or another spelling', () => {
  expect(['1', 'PLAY AGAIN', 'play-again', '2', 'Leave'].map(read)).toEqual([
    'Play again',
    'Play again',
    'Play again',
    'Exit',
    'Exit',
  ]);
});

test.each(['3', '-1', '1.5', '1 1', '2abc', '__proto__', 'constructor'])(
  'a menu refuses %s',
  (text) => {
    expect(() => read(text)).toThrow('The choice must be 1 (Play again) or 2 (Exit), not ');
  },
);
