import { simulate } from '@parlor/dice';
import { expect, test } from 'vitest';
import { duelTable, exactOdds, HouseRules, rankOrders, tournamentSimulation } from '../index.js';

const giant = (armor) => ({ attack: '10d100', defense: '10d100', armor, strength: 1000 - armor });
const rules = new HouseRules({ fighters: { Ogre: giant(0), Titan: giant(1) } });
const fighters = () =>
  [
    ['A', 'Ogre'],
    ['A', 'Medusa'],
    ['B', 'Titan'],
  ].map(([team, type]) => rules.createCharacter({ team, type, name: type }));

test('duels that are too large are left unsolved, and the small ones after them are not', () => {
  const codes = new Set();
  const table = duelTable(rules, ({ code }) => codes.add(code));
  expect([...codes]).toEqual(['OVER_BUDGET']);
  expect(table.slice(0, 5).map((row) => row.slice(0, 5))).toEqual(duelTable());
  expect([table[5][5], table[6][3]]).toEqual([NaN, expect.closeTo(1, 6)]);
});

test('such a tournament has no exact odds, and is simulated and ordered die by die', () => {
  expect(() => exactOdds(fighters(), rules)).toThrow('Use simulate instead');
  const simulation = tournamentSimulation(fighters(), rules);
  expect([simulation.method, simulate(simulation, { seed: 1, runs: 10 }).runs]).toEqual([
    'die-by-die',
    10,
  ]);

  const work = rankOrders(fighters(), { rules });
  let step = work.next();
  while (!step.done) step = work.next();
  expect(step.value).toMatchObject({ exact: false, count: 2 });
});

test('the trials of many sturdy types end within the budget, and starve no small duel', () => {
  const types = Array.from({ length: 20 }, (_, at) => `Rock ${at}`);
  const rock = (at) => ({ attack: '1d6', defense: '1d6', armor: 3, strength: 545 + at });
  const sturdy = new HouseRules({
    fighters: Object.fromEntries(types.map((type, at) => [type, rock(at)])),
  });
  const rocks = types.map((type, at) =>
    sturdy.createCharacter({ team: at < 10 ? 'A' : 'B', type, name: type }),
  );
  expect(() => exactOdds(rocks, sturdy)).toThrow('Too many of these types');
  const table = duelTable(sturdy, () => {});
  expect(table.slice(0, 5).map((row) => row.slice(0, 5))).toEqual(duelTable());
});

test('a tournament of millions of blows gets few runs by default, and no search', () => {
  const wall = { attack: '1d6', defense: '1d6', armor: 3, strength: 450 };
  const walls = new HouseRules({ fighters: { Wall: wall } });
  const lineup = Array.from({ length: 200 }, (_, at) =>
    walls.createCharacter({
      team: at < 100 ? 'A' : 'B',
      type: at ? 'Wall' : 'Medusa',
      name: `${at}`,
    }),
  );
  expect(tournamentSimulation(lineup, walls).promptRuns).toBeLessThan(50);
  expect(() => [...rankOrders(lineup, { rules: walls })]).toThrow('too many blows');
});
