import { expect, test } from 'vitest';
import { CircleList } from './circle-list.js';

test('nobody is left behind in a slot, after a removal or after clear', () => {
  const list = new CircleList(3);
  for (const item of 'XYZ') list.add(item);
  list.removeFirst((item) => item === 'Y');
  expect(list.layout().cells).toStrictEqual(['Z', 'X', undefined]);
  list.clear();
  expect(list.layout().cells).toStrictEqual([undefined, undefined, undefined]);
});

test('a turn moves the index, and a newcomer shifts the slots behind it', () => {
  const list = new CircleList(4);
  for (const item of 'XY') list.add(item);
  list.advance();
  const before = list.layout();
  list.add('Z');
  expect(before).toEqual({ cells: ['Y', 'X', undefined, undefined], marker: 1, marks: 'next' });
  expect(list.layout()).toEqual({ cells: ['Y', 'Z', 'X', undefined], marker: 1, marks: 'next' });
});
