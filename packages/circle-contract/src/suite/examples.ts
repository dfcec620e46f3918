import { expect } from 'vitest';
import type { CircleList } from '../circle-list.js';
import { Player } from '../player.js';
import { outcomeOf, turnOrder, type Check, type CreateList } from './check.js';

/** A list to which each of `letters` was added, first to last. */
function seat(create: CreateList, letters: string, capacity: number = 20): CircleList<string> {
  const list = create<string>(capacity);
  for (const letter of letters) list.add(letter);
  return list;
}

function play(list: CircleList<string>, turns: number): string {
  return Array.from({ length: turns }, () => list.advance()).join('');
}

function remove(list: CircleList<string>, letter: string): string | undefined {
  return list.removeFirst((item) => item === letter);
}

const examples: Record<string, Check['run']> = {
  'starts empty, with the capacity that it was given'(create) {
    const list = create(3);
    expect([list.capacity, list.size, turnOrder(list)]).toEqual([3, 0, []]);
  },
  'refuses a capacity that is not a positive whole number'(create) {
    for (const capacity of [0, -1, 1.5, NaN, Infinity]) {
      expect(outcomeOf(() => create(capacity))).toEqual({ threw: 'BAD_CAPACITY' });
    }
  },
  'plays X, Y and Z, added in that order, as Z, Y, X'(create) {
    expect(play(seat(create, 'XYZ'), 6)).toBe('ZYXZYX');
  },
  'plays the assignment’s A, B, C, D example'(create) {
    const list = seat(create, 'ABCD');
    expect(play(list, 4)).toBe('DCBA');
    expect(remove(list, 'B')).toBe('B');
    expect(play(list, 4)).toBe('DCAD');
  },
  'seats a newcomer right after the last to have played'(create) {
    const list = seat(create, 'CBA');
    play(list, 1);
    list.add('N');
    expect(play(list, 4)).toBe('NBCA');
  },
  'skips and repeats nobody, whichever seat is removed at whichever turn'(create) {
    for (const [turns, order] of ['ABCD', 'BCDA', 'CDAB', 'DABC'].entries()) {
      for (const leaver of order) {
        const list = seat(create, 'DCBA');
        play(list, turns);
        remove(list, leaver);
        expect(play(list, 3), `without ${leaver}, from ${order}`).toBe(order.replace(leaver, ''));
      }
    }
  },
  'removes only the namesake whose turn comes soonest'(create) {
    const [later, sooner] = [new Player('Joe'), new Player('Joe')];
    const list = create<Player>(20);
    list.add(sooner);
    list.add(later);
    list.advance();
    expect(list.removeFirst(({ name }) => name === 'Joe')).toBe(sooner);
    expect(list.size).toBe(1);
    expect(list.advance()).toBe(later);
  },
  'changes nothing when nobody matches'(create) {
    const list = seat(create, 'CBA');
    expect(remove(list, 'Q')).toBeUndefined();
    expect(play(list, 3)).toBe('ABC');
  },
  'throws FULL and changes nothing, until a seat is free'(create) {
    const list = seat(create, 'BA', 2);
    expect(outcomeOf(() => list.add('C'))).toEqual({ threw: 'FULL' });
    expect(turnOrder(list)).toEqual(['A', 'B']);
    remove(list, 'A');
    list.add('C');
    expect(play(list, 2)).toBe('CB');
  },
  'throws EMPTY when there is nobody to play'(create) {
    expect(outcomeOf(() => create(1).advance())).toEqual({ threw: 'EMPTY' });
  },
  'starts afresh after clear'(create) {
    const list = seat(create, 'ABC');
    play(list, 2);
    list.clear();
    expect([list.size, turnOrder(list)]).toEqual([0, []]);
    list.add('X');
    list.add('Y');
    expect(play(list, 3)).toBe('YXY');
  },
  'holds any value, falsy and repeated ones too'(create) {
    const items = [0, '', undefined, null, false, 0];
    const list = create(items.length);
    for (const item of items.toReversed()) list.add(item);
    expect(turnOrder(list)).toStrictEqual(items);
    expect(items.map(() => list.advance())).toStrictEqual(items);
  },
  'shares nothing with another list'(create) {
    const [first, second] = [seat(create, 'BA'), seat(create, 'YX')];
    expect(play(first, 1) + play(second, 2) + play(first, 1)).toBe('AXYB');
  },
};

export const EXAMPLES: readonly Check[] = Object.entries(examples).map(([name, run]) => ({
  name,
  run,
}));
