import { scriptedDice, seededDice } from '@parlor/dice';
import { expect, test } from 'vitest';
import { Path } from './index.js';

const COUNTS = { 'wait for 5 or 8': 5, jungle: 3, rhino: 7 };
const dice = seededDice(1);
const paths = Array.from({ length: 20_000 }, () => Path.random(dice));

test('every path has 42 spaces, 5, 3 and 7 of them special, with blank ends', () => {
  const shapes = paths.map(({ spaces, position }) => {
    const counts = Object.keys(COUNTS).map(
      (kind) => spaces.filter((space) => space === kind).length,
    );
    return [spaces.length, counts, spaces[0], spaces[41], position].join(' ');
  });
  expect(new Set(shapes)).toEqual(new Set(['42 5,3,7 blank blank 0']));
});

test.each(Object.entries(COUNTS))('%s falls uniformly on 1 to 40', (kind, count) => {
  const expected = (paths.length * count) / 40;
  let chiSquared = 0;
  for (let at = 1; at <= 40; at++) {
    const seen = paths.filter(({ spaces }) => spaces[at] === kind).length;
    chiSquared += (seen - expected) ** 2 / (expected * (1 - count / 40));
  }
  expect(chiSquared).toBeLessThan(73.4); // 40 degrees of freedom, p = 0.001
});

test('a path prints its special spaces only', () => {
  const lines = String(Path.random(scriptedDice([40, ...Array(14).fill(2)]))).split('\n');
  expect(lines).toHaveLength(16);
  expect([...lines.slice(0, 2), lines[5], ...lines.slice(-2)]).toEqual([
    'path:',
    '2 : wait for 5 or 8',
    '6 : jungle',
    '15 : rhino',
    '40 : wait for 5 or 8',
  ]);
});

test('setters keep the path whole', () => {
  const path = Path.random(dice);
  const { spaces } = path;
  for (const position of [-1, 42, 0.5])
    expect(() => (path.position = position)).toThrow('from 0 to 41');
  const rhino = spaces.indexOf('rhino');
  for (const bad of [
    spaces.slice(1),
    spaces.with(rhino, 'jungle'),
    spaces.with(rhino, 'blank').with(41, 'rhino'),
  ]) {
    expect(() => (path.spaces = bad)).toThrow('A path has 42 spaces');
  }
  expect(() => (path.spaces[1] = 'rhino')).toThrow(TypeError);
  expect(path.toJSON()).toEqual({ spaces, position: 0 });
});
