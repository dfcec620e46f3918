import { playBlock, simulate } from '@parlor/dice';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dieByDie, expectCounts } from '../../test/counting.js';
import {
  Barbarian,
  Character,
  duelTable,
  exactOdds,
  FIGHTER_TYPES,
  tournamentSimulation,
  HouseRules,
  readLineupFileUnder,
} from '../index.js';

const { createCharacter } = new HouseRules();
const readCase = (name) => readFileSync(new URL(`../../cases/${name}`, import.meta.url));
const exact = JSON.parse(readCase('exact-odds.json'));
const fromFile = (name) =>
  readLineupFileUnder(new HouseRules(), readCase(`${name}.csv`)).map(createCharacter);
const team = (team, types) => types.map((type) => createCharacter({ team, type, name: 'x' }));
const teams = (a, b) => [...team('A', a), ...team('B', b)];
const near = (chance) => expect.closeTo(chance, 10);

describe('exact odds', () => {
  test('the duel table is the known one', () => {
    expect(duelTable()).toEqual(exact.firstStrikerWins.map((row) => row.map(near)));
  });

  test.each(Object.entries(exact.lineups))('%s has its known odds', (name, { A, B, tie }) => {
    expect(exactOdds(fromFile(name))).toMatchObject({ A: near(A), B: near(B), tie: near(tie) });
  });

  test('the first striker is A, B, or either by a coin', () => {
    const [medusaFirst, vampireFirst] = [
      exact.firstStrikerWins[3][0],
      1 - exact.firstStrikerWins[0][3],
    ];
    const chances = ['A', 'B', 'coin'].map(
      (first) => exactOdds(teams(['Medusa'], ['Vampire']), { first }).A,
    );
    expect(chances).toEqual(
      [medusaFirst, vampireFirst, (medusaFirst + vampireFirst) / 2].map(near),
    );
    expect(() => exactOdds(fromFile('two-a-side'), { first: 'C' })).toThrow('coin, A or B');
  });

  test('up to 3 against 3 is solved, sums to 1, and mirrors when the teams swap', () => {
    const lineup = fc.array(fc.constantFrom(...FIGHTER_TYPES), { minLength: 1, maxLength: 3 });
    const harries = new Array(3).fill('Harry Potter');
    fc.assert(
      fc.property(lineup, lineup, (a, b) => {
        const { A, B, tie, survives } = exactOdds(teams(a, b), { first: 'A' });
        expect([A + B + tie, survives.A + survives.B]).toEqual([near(1), near(1)]);
        expect(exactOdds(teams(b, a), { first: 'B' })).toEqual({
          A: near(B),
          B: near(A),
          tie: near(tie),
          survives: { A: near(survives.B), B: near(survives.A) },
        });
      }),
      { numRuns: 25, examples: [[harries, harries]] },
    );
  });

  test('a wounded fighter starts as they are, and is left so', () => {
    const fighters = teams(['Barbarian'], ['Barbarian']);
    const wounded = (fighters[0].condition = { ...fighters[0].condition, strength: 2 });
    expect(exactOdds(fighters).A).toBeLessThan(0.1);
    expect(fighters.map(({ condition }) => condition.strength)).toEqual([2, 12]);
    expect(fighters[0].condition).toBe(wounded);
  });

  test.each([
    [20, 20],
    [100_000, 100_000],
  ])('%i against %i is refused, for simulate', (...sizes) => {
    const [a, b] = sizes.map((length) => Array.from({ length }, (_, at) => FIGHTER_TYPES[at % 5]));
    expect(() => exactOdds(teams(a, b))).toThrow(
      expect.objectContaining({
        code: 'OVER_BUDGET',
        message: expect.stringContaining('simulate'),
      }),
    );
  });

  test('a long lineup is solved when few of its branches matter', () => {
    const odds = exactOdds(teams(['Medusa'], new Array(100_000).fill('Barbarian')));
    expect(odds.survives).toEqual({ A: 0, B: near(1) });
  });

  test('the lineups that a tournament refuses are refused', () => {
    const [a, b] = teams(['Medusa'], ['Medusa']);
    expect(() => exactOdds([a])).toThrow('Team B has no fighters');
    expect(() => tournamentSimulation([a, b, a])).toThrow('already entered');
  });
});

describe('the sampler', () => {
  const names = [...Object.keys(exact.lineups), 'five-a-side'];

  test.each(names.flatMap((name) => ['coin', 'A', 'B'].map((first) => [name, first])))(
    'holds to the exact odds of %s, with %s first',
    (name, first) => {
      const tally = simulate(tournamentSimulation(fromFile(name), { first }), {
        seed: 1,
        runs: 1e6,
      });
      expectCounts(tally, exactOdds(fromFile(name), { first }));
    },
  );

  test('agrees with the die-by-die game on lineups too long to solve', () => {
    const types = (length, step) =>
      Array.from({ length }, (_, at) => FIGHTER_TYPES[(at * step) % 5]);
    const make = () => teams(types(15, 1), types(16, 3));
    const { runs, fights, counts, survives } = simulate(tournamentSimulation(make()), {
      seed: 1,
      runs: 1e6,
    });
    const shares = (counted) =>
      Object.fromEntries(Object.entries(counted).map(([key, n]) => [key, n / runs]));
    const played = dieByDie(make, 3000);
    expectCounts(played, { ...shares(counts), survives: shares(survives) });
    expect(Math.abs(played.fights / played.runs - fights / runs)).toBeLessThan(0.15);
  });

  test('a block comes out the same whatever was played before it', () => {
    const sample = { seed: 9, runs: 1e6 };
    const [fresh, used] = [0, 1].map(() => tournamentSimulation(fromFile('five-a-side')));
    for (const block of [4, 2, 0]) playBlock(used, sample, block);
    expect(playBlock(used, sample, 3)).toEqual(playBlock(fresh, sample, 3));
  });

  test('a seed gives what it always has', () => {
    const tally = simulate(tournamentSimulation(fromFile('three-against-two')), {
      seed: 1,
      runs: 1e6,
    });
    // Written out, and no snapshot, so that no flag can rewrite it.
    expect(tally).toEqual({
      runs: 1_000_000,
      fights: 2_863_333,
      counts: { A: 796_155, B: 59_039, tie: 144_806 },
      survives: { A: 940_961, B: 59_039 },
    });
  });
});

describe('a sixth fighter', () => {
  const STATS = {
    attack: { count: 1, sides: 10 },
    defense: { count: 1, sides: 6 },
    armor: 1,
    strength: 9,
  };

  /** A fighter with some of its stats and methods replaced. */
  function sixth(team, stats, methods = {}) {
    class Sixth extends Character {
      type = 'Sixth';
    }
    return Object.assign(new Sixth('x', team, { ...STATS, ...stats }), methods);
  }

  /** Each wound adds 1 to its attacks, up to 3, and a rest calms it. */
  class Berserker extends Character {
    type = 'Berserker';

    constructor(team) {
      super('Bjorn', team, STATS);
      this.condition = { ...this.condition, rage: 0 };
    }

    attack(dice) {
      const attack = super.attack(dice);
      return { ...attack, roll: attack.roll + this.condition.rage };
    }

    defend(attack, dice) {
      const defense = super.defend(attack, dice);
      const { rage, ...rest } = this.condition;
      this.condition = { rage: Math.min(3, rage + Number(defense.damage > 0)), ...rest };
      return defense;
    }

    recover(dice) {
      this.condition = { ...this.condition, rage: 0 };
      return super.recover(dice);
    }
  }

  test('gets the odds that can be worked out on paper', () => {
    // Each strike fells the other with chance 1/2 or 3/4, so A wins 1/2 ÷ (1 − 1/2 × 1/4) = 4/7.
    const frail = (team, sides) =>
      sixth(team, { attack: { count: 1, sides }, defense: { count: 0, sides: 6 }, strength: 1 });
    expect(exactOdds([frail('A', 2), frail('B', 4)], { first: 'A' }).A).toEqual(near(4 / 7));
  });

  test('with state of its own gets the odds and simulation of the die-by-die game', () => {
    const make = () => [
      new Berserker('A'),
      new Berserker('A'),
      new Berserker('A'),
      ...team('B', ['Medusa', 'Barbarian']),
      new Berserker('B'),
      new Berserker('B'),
    ];
    const odds = exactOdds(make());
    expectCounts(dieByDie(make, 20_000), odds);
    expectCounts(simulate(tournamentSimulation(make()), { seed: 1, runs: 2e6 }), odds);
  });

  test('of one class but other stats is not mistaken for its team-mate', () => {
    class Golem extends Character {
      type = 'Golem';
    }
    const make = () => [
      ...[0, 4].map((armor) => new Golem('x', 'A', { ...STATS, armor })),
      ...team('B', ['Barbarian', 'Barbarian']),
    ];
    expectCounts(dieByDie(make, 5000), exactOdds(make()));
  });

  const healing = (heal) => ({
    defend(attack, dice) {
      const defense = Character.prototype.defend.call(this, attack, dice);
      if (defense.damage === 0) this.condition = { ...this.condition, ...heal(this.condition) };
      return defense;
    },
  });
  const exploding = {
    attack(dice) {
      let roll = 0;
      while (dice.roll(6) === 6) roll += 6;
      return { kind: 'blow', roll };
    },
  };
  const tiring = {
    attack() {
      this.condition = { ...this.condition, isAbilitySpent: true };
      return { kind: 'blow', roll: 9 };
    },
  };
  const regrowing = healing(({ strength, maximum }) => ({
    strength: Math.min(strength + 1, maximum),
  }));
  const counting = healing(({ parries = 0 }) => ({ parries: parries + 1 }));

  test.each([
    ['cannot hurt or be hurt', { armor: 99, attack: { count: 1, sides: 2 } }, {}, 'STALEMATE'],
    ['rolls without end', {}, exploding, 'TOO_MANY_OUTCOMES'],
    ['rolls too many dice', { attack: { count: 40, sides: 6 } }, {}, 'TOO_MANY_OUTCOMES'],
    ['heals in a cycle', {}, regrowing, 'CYCLE'],
    ['changes without end', {}, counting, 'TOO_MANY_OUTCOMES'],
    ['changes when it attacks', {}, tiring, 'ATTACK_CHANGES_CONDITION'],
  ])('who %s gets an error that names it', (_, stats, methods, code) => {
    const fighters = [sixth('A', stats, methods), new Barbarian('x', 'B')];
    const before = fighters[0].condition;
    const error = expect.objectContaining({ code, message: expect.stringContaining('Sixth') });
    expect(() => exactOdds(fighters)).toThrow(error);
    expect(() => simulate(tournamentSimulation(fighters), { seed: 1, runs: 1 })).toThrow(error);
    expect(fighters[0].condition).toBe(before);
  });
});
