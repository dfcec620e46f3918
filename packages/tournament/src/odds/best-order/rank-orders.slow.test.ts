import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { teamsUnder } from '../../../test/counting.js';
import {
  exactOdds,
  FIGHTER_TYPES,
  HouseRules,
  rankOrders,
  readLineupFileUnder,
} from '../../index.js';

const OURS = new HouseRules();
const typesOf = ({ fighters }) => fighters.map(({ type }) => type);

function rank(fighters, options) {
  for (const work = rankOrders(fighters, options); ;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

function stopAfter(asks) {
  return () => asks-- <= 0;
}

test('five a side goes from 47.2% to 53.3% over its 120 orders', () => {
  const file = readFileSync(new URL('../../../cases/five-a-side.csv', import.meta.url));
  expect(
    rank(readLineupFileUnder(new HouseRules(), file).map(OURS.createCharacter), { top: 1 }),
  ).toMatchObject({
    exact: true,
    count: 120,
    orders: [{ rank: 1, A: expect.closeTo(0.532725, 6) }],
    given: { rank: 37, A: expect.closeTo(0.502529, 6) },
    worst: { rank: 120, A: expect.closeTo(0.471929, 6) },
  });
});

test('every distinct order is there once, best first, with the odds that it has alone', () => {
  const lineup = fc.array(fc.constantFrom(...FIGHTER_TYPES), { minLength: 1, maxLength: 4 });
  const rules = new HouseRules({ first: 'alternate', recovery: { points: 2 } });
  const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
  fc.assert(
    fc.property(lineup, lineup, fc.constantFrom('A', 'B'), (A, B, team) => {
      const given = { A, B }[team];
      const { orders, count } = rank(teamsUnder(rules, A, B), { rules, team, top: 24 });
      const alike = FIGHTER_TYPES.map((type) => given.filter((one) => one === type).length);
      expect(count).toBe(alike.reduce((ways, n) => ways / factorial(n), factorial(given.length)));
      expect(new Set(orders.map((order) => typesOf(order).join())).size).toBe(count);

      orders.forEach((order, at) => {
        expect(order.places.map((place) => given[place])).toEqual(typesOf(order));
        const alone = { A, B, [team]: typesOf(order) };
        expect(order[team]).toBeCloseTo(
          exactOdds(teamsUnder(rules, alone.A, alone.B), rules)[team],
          12,
        );
        expect(order[team]).toBeLessThanOrEqual((orders[at - 1]?.[team] ?? 1) + 1e-12);
      });
    }),
    { numRuns: 8 },
  );
});

test('orders with equal chances share a rank', () => {
  const rules = new HouseRules({ fighters: { Twin: { like: 'Medusa' } } });
  const { orders } = rank(teamsUnder(rules, ['Medusa', 'Twin'], ['Vampire']), { rules });
  expect(orders.map(({ rank }) => rank)).toEqual([1, 1]);
});

test('stopped while solving, it gives the best so far and does not call it exact', () => {
  const fighters = teamsUnder(OURS, FIGHTER_TYPES, ['Blue Men']);
  expect(rank(fighters, { isStopped: stopAfter(9) })).toMatchObject({
    exact: false,
    partial: true,
    count: 120,
    tried: 10,
  });
});

test('a search finds a better order, with intervals that show it, and the same one from a seed', () => {
  const threeOfEach = (...types) => types.flatMap((type) => [type, type, type]);
  const fighters = teamsUnder(
    OURS,
    threeOfEach('Medusa', 'Barbarian', 'Vampire', 'Harry Potter', 'Blue Men'),
    threeOfEach('Blue Men', 'Harry Potter', 'Vampire', 'Barbarian', 'Medusa'),
  );
  const search = () => rank(fighters, { seed: 3, isStopped: stopAfter(3) });
  const ranking = search();
  expect(ranking).toMatchObject({ exact: false, partial: true, count: 168_168_000 });
  expect(ranking.orders[0].intervals.A[0]).toBeGreaterThan(ranking.given.intervals.A[1]);
  expect(search()).toEqual(ranking);
});
