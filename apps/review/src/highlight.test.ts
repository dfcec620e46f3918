import { expect, test } from 'vitest';
import { highlighted } from './highlight.js';

const textsOf = (lines) => lines.map((tokens) => tokens.map(({ text }) => text).join(''));

test.each(['a.cpp', 'src/A.HPP', 'a.c', 'A.java', 'a.mjs'])(
  'in %s, a comment keeps its colour on each line',
  (path) => {
    const lines = highlighted(path, '/* one\r\n<b>two */\r\nreturn 1;\r\n');
    expect(textsOf(lines)).toEqual(['/* one', '<b>two */', 'return 1;']);
    expect(lines[1][0]).toEqual({ text: '<b>two */', kind: 'hljs-comment' });
  },
);

test('any other file is plain lines', () => {
  expect(highlighted('a.html', '<p>\n\n</p>')).toEqual([
    [{ text: '<p>' }],
    [{ text: '' }],
    [{ text: '</p>' }],
  ]);
});
