import { expect, test } from 'vitest';
import { score } from './mark.js';

function scoreOf(results, rubric, cells = {}, isLate = false) {
  const checks = Object.entries(results).map(([id, result]) => ({ id, result }));
  const whole = { byHand: [], latePercent: 0, ...rubric };
  return score({ checks, isLate }, whole, new Map(Object.entries(cells)));
}

test.each([
  [{ build: 'pass', pile: 'pass', ends: 'fail' }, 0.3],
  [{ build: 'pass', pile: 'fail', ends: 'cannot-tell' }, 0.1],
  [{ build: 'pass', pile: 'cannot-tell', ends: 'fail' }, null],
  [{ build: 'fail' }, 0],
  [{ build: 'cannot-tell' }, null],
])('%j scores %s', (results, points) => {
  const rubric = { points: { build: 0.1, pile: 0.2, ends: 0 } };
  expect(scoreOf(results, rubric)).toMatchObject({ points, outOf: 0.3 });
});

const RUBRIC = {
  points: { build: 0, pile: 30, ends: 10 },
  byHand: [{ name: 'style', worth: 10 }],
  latePercent: 10,
};
const PILE_FAILS = { build: 'pass', pile: 'fail', ends: 'pass' };

test.each([
  ['a part is not given', PILE_FAILS, {}, false, null, 10],
  ['a part is given 0', PILE_FAILS, { style: '0' }, false, 10, 10],
  ['a check is overruled', PILE_FAILS, { style: '8', pile: '20' }, false, 38, 30],
  ['a pass is overruled', PILE_FAILS, { style: '8', ends: '0' }, false, 8, 0],
  ['it is adjusted', PILE_FAILS, { style: '8', adjust: '-2.5' }, false, 15.5, 10],
  ['it is late', PILE_FAILS, { style: '8' }, true, 13, 10],
  ['lateness is waived', PILE_FAILS, { style: '8', late: 'no' }, true, 18, 10],
  ['a person says that it is late', PILE_FAILS, { style: '8', late: 'yes' }, false, 13, 10],
  ['the penalty is more than the mark', { build: 'fail' }, { style: '3' }, true, 0, 0],
  ['an adjustment is all that is given', PILE_FAILS, { adjust: '5' }, false, null, 10],
  [
    'some code was missing',
    { ...PILE_FAILS, build: 'cannot-tell' },
    { style: '1' },
    false,
    null,
    null,
  ],
  [
    'a person accepts that build',
    { ...PILE_FAILS, build: 'cannot-tell' },
    { style: '1', build: '0' },
    false,
    11,
    10,
  ],
  [
    'nothing ran, and one check is given',
    { build: 'cannot-tell' },
    { style: '1', pile: '5' },
    false,
    null,
    null,
  ],
  [
    'nothing ran, and all are given',
    { build: 'cannot-tell' },
    { style: '1', pile: '5', ends: '5' },
    false,
    11,
    10,
  ],
])('when %s', (_, results, cells, isLate, points, checked) => {
  expect(scoreOf(results, RUBRIC, cells, isLate)).toMatchObject({
    points,
    outOf: 50,
    checked: { points: checked, outOf: 40 },
  });
});
