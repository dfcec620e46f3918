import { expect, test } from 'vitest';
import { readWholeNumber } from './whole-number.js';

const read = (text) => readWholeNumber(text, 'It', 1, 99);

test.each(['3', ' 3 ', '03', '+3', '3.0', '3,00'])('%j is 3', (text) => {
  expect(read(text)).toBe(3);
});

test.each([
  '',
  '0',
  '100',
  '-3',
  '2abc',
  '2.9',
  '1e1',
  '0x10',
  '3 3',
  '1,000',
  '1.000',
  '99999999999',
])('%j is refused', (text) => {
  expect(() => read(text)).toThrow('It must be a whole number from 1 to 99, not ');
});
