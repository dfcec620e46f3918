import { expect, test } from 'vitest';
import { paceOver } from './fair-clock.js';

const threads = (...uses) =>
  new Map(uses.map(([state, ran, queued], id) => [id, { state, ran, queued }]));

test.each([
  ['sleeps', [['S', 0, 0]], 100],
  ['loops', [['R', 100, 0]], 100],
  [
    'sleeps beside a child that has ended',
    [
      ['S', 0, 0],
      ['Z', 0, 0],
    ],
    100,
  ],
  ['shares its processor', [['R', 30, 70]], 30],
  [
    'has threads that wait one after another',
    [
      ['S', 5, 40],
      ['R', 5, 50],
    ],
    10,
  ],
  [
    'has threads that hold each other up',
    [
      ['R', 50, 50],
      ['R', 50, 50],
      ['R', 50, 50],
    ],
    50,
  ],
  ['is still waiting for a processor', [['R', 0, 0]], 5],
  ['is waiting for the disk', [['D', 1, 0]], 5],
  ['has ended', [['Z', 0, 0]], 5],
])('of 100 ms, a program that %s is charged as it should be', (_, uses, own) => {
  expect(
    100 * paceOver(100, threads(...uses.map(() => ['S', 0, 0])), threads(...uses)),
  ).toBeCloseTo(own);
});
