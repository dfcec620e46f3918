import { expect, test } from 'vitest';
import { quote, readText } from './safe-text.js';

test.each(['<b>', '__proto__', '=1+1', 'שלום', '👩‍💻'])('%s is plain text', (text) => {
  expect(readText(` ${text} `, 'A name', 20)).toBe(text);
});

test.each([
  ['\u001b[31m', '\\u001b[31m'],
  ['\u009b', '\\u009b'],
  ['\u202e', '\\u202e'],
  ['\u2067', '\\u2067'],
  ['\0', '\\u0000'],
  ['\t', '\\t'],
  ['\ufffd', '\\ufffd'],
])('%j is refused, and shown escaped', (unsafe, shown) => {
  expect(() => readText(`a${unsafe}b`, 'A name', 20)).toThrow(`"a${shown}b"`);
});

test('length is in characters, after normalising', () => {
  expect(readText('🦏🦏e\u0301', 'A name', 3)).toBe('🦏🦏é');
  expect(() => readText('abcd', 'A name', 3)).toThrow('A name must have 1 to 3 characters, not 4.');
  expect(() => readText(' ', 'A name', 3)).toThrow('not 0');
});

test('a long quotation is cut between characters', () => {
  expect(quote(`a${'🦏'.repeat(500)}`)).toBe(`"a${'🦏'.repeat(69)}..."`);
});
