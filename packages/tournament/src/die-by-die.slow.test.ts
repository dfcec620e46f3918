import { seededDice } from '@parlor/dice';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fight } from './fight.js';
import { FIGHTER_TYPES, Tournament, HouseRules, readLineupFileUnder } from './index.js';

const { createCharacter } = new HouseRules();
const readCase = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url));
const exact = JSON.parse(readCase('exact-odds.json'));

function expectNear(count, runs, chance) {
  const standardError = Math.sqrt(runs * chance * (1 - chance));
  expect(Math.abs(count - runs * chance)).toBeLessThanOrEqual(4 * standardError);
}

test('the types are in the table’s order', () => {
  expect(FIGHTER_TYPES).toEqual(exact.types);
});

const duels = exact.types.flatMap((first, row) =>
  exact.types.map((second, column) => [
    first,
    second,
    exact.firstStrikerWins[row][column],
    row * 5 + column,
  ]),
);

test.each(duels)('%s striking first at %s wins %f, die by die', (first, second, chance, stream) => {
  const [dice, runs] = [seededDice(1, stream), 10_000];
  let wins = 0;
  for (let run = 0; run < runs; run++) {
    const a = createCharacter({ team: 'A', type: first, name: 'a' });
    const b = createCharacter({ team: 'B', type: second, name: 'b' });
    if ([...fight(a, b, dice)].at(-1).attacker.team === 'A') wins++;
  }
  expectNear(wins, runs, chance);
});

test.each(Object.entries(exact.lineups))('%s ends as its exact odds say', (name, odds) => {
  const lineup = readLineupFileUnder(new HouseRules(), readCase(`${name}.csv`));
  const [dice, runs, counts] = [seededDice(2), 5000, { A: 0, B: 0, tie: 0 }];
  for (let run = 0; run < runs; run++) {
    const tournament = new Tournament();
    for (const entry of lineup) tournament.enter(createCharacter(entry));
    counts[[...tournament.play(dice)].at(-1).result]++;
  }
  for (const result of ['A', 'B', 'tie']) expectNear(counts[result], runs, odds[result]);
});
