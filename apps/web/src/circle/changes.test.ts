import fc from 'fast-check';
import { expect, test } from 'vitest';
import { circleOnBothLists } from './both-lists.js';
import { playersIn, relinked, shifted } from './changes.js';

const namesOf = (players) => players.map(({ name }) => name);

function viewAfter(lines) {
  const game = circleOnBothLists.create({});
  for (const line of lines) game.send(line);
  return game.view;
}

test.each([
  ['ADD N', 'YX', 'ZN'],
  ['REMOVE Y', 'X', 'Z'],
  ['REMOVE X', '', 'Y'],
  ['PLAY', '', ''],
])('with Z, Y and X seated and Y next, %s shifts %j and relinks %j', (line, moved, linked) => {
  const { array, ring } = viewAfter(['ADD X', 'ADD Y', 'ADD Z', 'PLAY', line]);
  expect([namesOf(shifted(array)), namesOf(relinked(ring))]).toEqual([[...moved], [...linked]]);
});

test('both layouts, read from their markers, give the turn order', () => {
  const line = fc.constantFrom('ADD A', 'ADD B', 'ADD C', 'REMOVE A', 'REMOVE B', 'PLAY');
  const fromNext = (layout) => {
    const names = namesOf(playersIn(layout));
    const next = layout.marker + (layout.marks === 'next' ? 0 : 1);
    return names.map((_, turn) => names[(next + turn) % names.length]);
  };
  fc.assert(
    fc.property(fc.array(line, { maxLength: 90, size: 'max' }), (lines) => {
      const { names, array, ring } = viewAfter(lines);
      expect([fromNext(array.now), fromNext(ring.now)]).toEqual([names, names]);
    }),
  );
});
