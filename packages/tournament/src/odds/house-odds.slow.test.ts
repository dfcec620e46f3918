import { simulate } from '@parlor/dice';
import { accepts } from '@parlor/input';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { anySettings } from '../../test/any-settings.js';
import { dieByDie, expectCounts, teamsUnder } from '../../test/counting.js';
import { duelTable, exactOdds, HouseRules, tournamentSimulation } from '../index.js';
import { readLineupFileUnder, readRulesFile } from '../index.js';

const readCase = (name) =>
  readFileSync(new URL(`../../cases/house-rules/${name}`, import.meta.url));
const near = (chance) => expect.closeTo(chance, 9);

test.each(Object.entries(JSON.parse(readCase('expected.json'))))(
  '%s has its known odds, exactly and in a simulation',
  (name, known) => {
    const rules = readRulesFile(readCase(`${name}.toml`));
    const fighters = readLineupFileUnder(rules, readCase(`${name}.csv`)).map(rules.createCharacter);
    expect(exactOdds(fighters, rules)).toEqual({
      A: near(known.A),
      B: near(known.B),
      tie: near(known.tie),
      survives: { A: near(known.survives.A), B: near(known.survives.B) },
    });
    const simulation = tournamentSimulation(fighters, rules);
    expect(simulation.method).toBe('tables');
    expectCounts(simulate(simulation, { seed: 1, runs: 1e6 }), known);
  },
);

test('under any rules, the real game and the tables agree with the exact odds', () => {
  const lineup = fc.array(fc.nat(6), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(anySettings, lineup, lineup, (settings, ...places) => {
      const rules = new HouseRules(settings);
      const types = places.map((team) => team.map((place) => rules.types[place]));
      const fighters = () => teamsUnder(rules, ...types);
      fc.pre(accepts(() => rules.checkMeetings(fighters()), ''));

      const odds = exactOdds(fighters(), rules);
      expectCounts(dieByDie(fighters, 1000, rules), odds);
      expectCounts(simulate(tournamentSimulation(fighters(), rules), { seed: 1, runs: 2e4 }), odds);
    }),
    { numRuns: 30 },
  );
});

test('rules that are too large for the tables are rolled die by die', () => {
  const giant = { attack: '10d100', defense: '1d100', armor: 0, strength: 1000 };
  const rules = new HouseRules({ fighters: { Giant: giant } });
  const simulation = tournamentSimulation(teamsUnder(rules, ['Giant'], ['Giant']), rules);
  expect(simulation.method).toBe('die-by-die');
  const even = { A: 0.5, B: 0.5, tie: 0, survives: { A: 0.5, B: 0.5 } };
  expectCounts(simulate(simulation, { seed: 1, runs: 5000 }), even);
});

test('the duel table has the rules’ types, and its row strikes first whatever they say', () => {
  const ours = duelTable();
  const table = duelTable(new HouseRules({ first: 'B', fighters: { Twin: { like: 'Medusa' } } }));
  const withTwin = (row) => [...row, row[3]];
  expect(table).toEqual(withTwin(ours).map((row) => withTwin(row).map(near)));
});

test('the duel table refuses a fight without end, or skips it', () => {
  const rules = new HouseRules({ fighters: { Barbarian: { armor: 100 } } });
  expect(() => duelTable(rules)).toThrow('Barbarian against another Barbarian would never end');
  const table = duelTable(rules, () => {});
  expect(table[1].slice(0, 2)).toEqual([near(1), NaN]);
});
