import { seededDice } from '@parlor/dice';
import { duelTable, FIGHTER_TYPES, HouseRules } from '@parlor/tournament';
import { expect, test } from 'vitest';
import { DuelOdds, observeRates } from './observe-rates.js';

test('right programs raise no alarm in 1,000 checks, whoever strikes first', () => {
  const [table, dice] = [duelTable(), seededDice(1)];
  const pairs = FIGHTER_TYPES.flatMap((a, row) =>
    FIGHTER_TYPES.map((b, column) => ({ types: [a, b], row, column })),
  );
  const results = Array.from({ length: 1000 }, (_, check) => {
    const duels = Array.from({ length: 40 }, () => pairs)
      .flat()
      .map(({ types, row, column }) => {
        // The type that is earlier in the menu always strikes first, which is the edge of what is allowed.
        const isRowFirst = check % 2 === 0 || row < column;
        const chance = isRowFirst ? table[row][column] : 1 - table[column][row];
        return { types, winner: dice.roll(1e6) <= 1e6 * chance ? 0 : 1 };
      });
    return observeRates(duels, FIGHTER_TYPES, table).shows;
  });
  expect(new Set(results)).toEqual(new Set(['right']));
});

test('duels that have no odds are owned up to', () => {
  const notesUnder = (settings) => new DuelOdds(new HouseRules(settings)).notes;
  expect(notesUnder({})).toEqual([]);
  expect(notesUnder({ fighters: { Vampire: { armor: 50 } } })).toEqual([
    expect.stringMatching(/^1 of the 25 duels/),
  ]);
});
