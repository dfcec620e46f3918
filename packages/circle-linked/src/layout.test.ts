import { expect, test } from 'vitest';
import { CircleList } from './circle-list.js';

test('a turn moves the pointer, and a newcomer follows it', () => {
  const list = new CircleList(4);
  expect(list.layout()).toEqual({ cells: [], marker: undefined, marks: 'last played' });
  for (const item of 'XY') list.add(item);
  expect(list.layout().cells).toEqual(['X', 'Y']);
  list.advance();
  list.add('Z');
  expect(list.layout()).toEqual({ cells: ['Y', 'Z', 'X'], marker: 0, marks: 'last played' });
});
