import { expect, test } from 'vitest';
import { CircleList } from './circle-list.js';

test('a turn moves the index, and a newcomer shifts the slots behind it', () => {
  const list = new CircleList(4);
  for (const item of 'XY') list.add(item);
  list.advance();
  const before = list.layout();
  list.add('Z');
  expect(before).toEqual({ cells: ['Y', 'X', undefined, undefined], marker: 1, marks: 'next' });
  expect(list.layout()).toEqual({ cells: ['Y', 'Z', 'X', undefined], marker: 1, marks: 'next' });
});
