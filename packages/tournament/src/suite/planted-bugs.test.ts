import { expect, test } from 'vitest';
import { CHECKS } from './promises.js';

function queueWith(bug, shared) {
  const items = bug === 'static nodes' ? shared : [];
  let hasEmptied = false;
  return {
    items: {
      get size() {
        return items.length;
      },
      [Symbol.iterator]: () => items.values(),
    },
    put(item) {
      if ((bug === 'stale back' && hasEmptied) || (bug === 'drops falsy' && !item)) return;
      items[bug === 'is a stack' ? 'unshift' : 'push'](item);
    },
    take() {
      if (items.length === 0 && bug !== 'never throws') throw new RangeError('Empty.');
      hasEmptied = items.length === 1;
      return items.shift();
    },
  };
}

const brokenBy = (bug) =>
  Object.keys(CHECKS).filter((promise) => {
    const shared = [];
    try {
      return CHECKS[promise](() => queueWith(bug, shared), 'first out');
    } catch {
      return true;
    }
  });

test.each([
  ['never throws', 'is empty at first, and throws if taken from'],
  ['is a stack', 'gives three items back in order'],
  ['stale back', 'can be emptied and filled again'],
  ['drops falsy', 'holds any value, and one value twice'],
  ['static nodes', 'shares nothing with another'],
  ['stale back', 'agrees with an array, at random'],
])('a queue with the bug "%s" fails "%s"', (bug, promise) => {
  expect([brokenBy('none'), brokenBy(bug)]).toEqual([[], expect.arrayContaining([promise])]);
});
