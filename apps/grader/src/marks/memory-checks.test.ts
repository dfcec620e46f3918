import { expect, test } from 'vitest';
import { BUILT } from '../assignment.js';
import { markOf } from './mark-sheet.js';
import { notSanitized } from './memory-checks.js';

const LEAKY = [
  { id: 'memory', result: 'pass', reason: '', evidence: '' },
  { id: 'leaks', result: 'fail', reason: 'At a.c:1.', evidence: '' },
];

test.each([
  ['a leak that is worth nothing', LEAKY, {}, 10, ['memory'], /It leaks. At a.c:1/],
  ['a leak that is worth points', LEAKY, { leaks: 5 }, 10, ['memory', 'leaks'], /^$/],
  ['no sanitizer', notSanitized(true), { memory: 0 }, 10, [], /memory was not checked/],
  ['no sanitizer, and points for it', notSanitized(true), { memory: 5 }, null, ['memory'], /^$/],
  ['another language', notSanitized(false), { memory: 5, leaks: 5 }, 20, [], /^$/],
])('with %s', (_, verdicts, worth, points, ids, notes) => {
  const record = { author: { name: 'a' }, checks: [BUILT, ...verdicts], notes: [], handIns: {} };
  const mark = markOf('a', record, { points: { build: 10, ...worth }, byHand: [] });
  expect([mark.points, mark.checks.slice(1).map(({ id }) => id)]).toEqual([points, ids]);
  expect(mark.notes.join()).toMatch(notes);
});
