import { scriptedDice, seededDice } from '@parlor/dice';
import { RecordedGame } from '@parlor/transducer';
import { describeGame, testFrozenSave } from '@parlor/transducer/suite';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rollRecovery } from '../characters/recovery.js';
import { teamsUnder } from '../../test/counting.js';
import { describeAssumptions, HouseRules, tournamentGame, Tournament } from '../index.js';

const HOUSE = {
  first: 'alternate',
  score: { win: 1, loss: 0 },
  recovery: { percent: 50, of: 'damage', round: 'down', at_least: 1 },
  fighters: { Shade: { like: 'Vampire', strength: 12 } },
};

function fighter(type, stats, condition) {
  const rules = new HouseRules({ fighters: { [type]: stats } });
  const made = rules.createCharacter({ team: 'A', type, name: 'x' });
  made.condition = { ...made.condition, ...condition };
  return made;
}

function eventsOf(settings, types, dice) {
  const rules = new HouseRules(settings);
  const tournament = new Tournament(rules);
  for (const entrant of teamsUnder(rules, ...types)) tournament.enter(entrant);
  return [...tournament.play(dice)];
}

describe('recovery', () => {
  test.each([
    [{ percent: 50 }, [], 4],
    [{ percent: 50, round: 'down' }, [], 3],
    [{ percent: 37.5 }, [], 3],
    [{ percent: '37,5 %', round: 'down' }, [], 2],
    [{ percent: 50, of: 'damage' }, [], 2],
    [{ percent: 50, of: 'current' }, [], 3],
    [{ percent: 50, of: 'maximum' }, [], 6],
    [{ percent: 100, of: 'maximum' }, [], 7],
    [{ percent: 100, of: 'maximum', capped: false }, [], 12],
    [{ percent: '2d4*10', of: 'maximum' }, [1, 2], 4],
    [{ percent: 0, at_least: 2 }, [], 2],
    [{ percent: 0, at_least: 9 }, [], 7],
    [{ points: 3 }, [], 3],
    [{ points: '1d6' }, [5], 5],
  ])('%j, rolling %j, gives %i to a Barbarian on 5 who has just lost 3', (rule, rolls, healed) => {
    const [barbarian, dice] = [fighter('Barbarian', {}, { strength: 5 }), scriptedDice(rolls)];
    barbarian.recover(dice, new HouseRules({ recovery: rule }).recovery, 3);
    expect(barbarian.condition.strength).toBe(5 + healed);
    dice.assertSpent();
  });

  test('a decimal percent that comes out whole is not rounded', () => {
    const { recovery } = new HouseRules({ recovery: { percent: 16.1, of: 'maximum' } });
    expect(rollRecovery(recovery, { strength: 1, maximum: 1000 }, 0).healed).toBe(161);
  });

  test('in points, its percent is the share of the missing strength that came back', () => {
    const { recovery } = new HouseRules({ recovery: { points: 3 } });
    const rest = fighter('Barbarian', {}, { strength: 8 }).recover(scriptedDice([]), recovery);
    expect(rest).toMatchObject({ percent: 75, healed: 3 });
  });

  test('nothing is missing above the maximum', () => {
    const { recovery } = new HouseRules({ recovery: { percent: 50, capped: false } });
    const rest = fighter('Barbarian', {}, { strength: 20 }).recover(scriptedDice([]), recovery);
    expect(rest.healed).toBe(0);
  });

  test('a Harry who began on 7 and ends, returned, on 16 has lost 11', () => {
    const harry = fighter('Harry Potter', {}, { strength: 7 });
    const start = harry.condition;
    harry.defend({ kind: 'lethal', roll: 12 }, scriptedDice([]));
    harry.defend({ kind: 'blow', roll: 6 }, scriptedDice([1, 1]));
    expect([harry.condition.strength, harry.damageSince(start)]).toEqual([16, 11]);
  });
});

describe('abilities follow the stats', () => {
  test('Glare is the highest attack roll', () => {
    const basilisk = fighter('Basilisk', { like: 'Medusa', attack: '2d8' });
    expect(basilisk.attack(scriptedDice([6, 6])).kind).toBe('blow');
    expect(basilisk.attack(scriptedDice([8, 8])).kind).toBe('lethal');
  });

  test.each([
    [30, 4],
    [16, 4],
    [15, 3],
    [1, 1],
  ])('a Mob of 4 dice and strength 20 has, at %i, %i dice', (strength, dice) => {
    const mob = fighter('Blue Men', { defense: '4d6', strength: 20 }, { strength });
    expect(mob.defend({ kind: 'blow', roll: 1 }, { roll: () => 1 }).roll).toBe(dice);
  });

  test('Hogwarts returns with twice the starting strength', () => {
    const phoenix = fighter('Phoenix', { like: 'Harry Potter', strength: 6 });
    phoenix.defend({ kind: 'lethal', roll: 12 }, scriptedDice([]));
    expect(phoenix.condition).toMatchObject({ strength: 12, maximum: 12 });
  });
});

test.each([
  ['A', ['AAAA']],
  ['B', ['BBBB']],
  ['alternate', ['ABAB']],
  ['coin-once', ['AAAA', 'BBBB']],
])('under first = %s, four rounds are begun by %j', (first, patterns) => {
  const four = Array(4).fill('Medusa');
  const seen = Array.from({ length: 12 }, (_, seed) =>
    eventsOf({ first }, [four, four], seededDice(seed))
      .flatMap((event) => event.first ?? [])
      .join('')
      .slice(0, 4),
  );
  expect([...new Set(seen)].sort()).toEqual(patterns);
});

describe('a fight without end', () => {
  const wall = (attack, strength) => ({ attack, defense: '1d100', armor: 98, strength });
  const meet = (Wall) => eventsOf({ fighters: { Wall } }, [['Wall'], ['Wall']], seededDice(1));

  test('is refused by name, before any fight', () => {
    expect(() => meet(wall('1d6', 5))).toThrow('Wall against another Wall would never end');
  });

  // One blow in 10,000 does a point of damage, so the first takes 10,000 blows on average.
  test('and so is one of over 10,000 blows on average', () => {
    expect(() => meet(wall('1d100', 2))).toThrow('over 10,000 blows');
    expect(meet({ ...wall('1d100', 1), armor: 97 }).at(-1).kind).toBe('finished');
  });

  test('matters only if the two can meet', () => {
    const fighters = { Wall: { like: 'Barbarian', armor: 100 } };
    const events = eventsOf({ fighters }, [['Wall', 'Wall'], ['Vampire']], seededDice(1));
    expect(events.at(-1).survivor).toBe('A');
  });

  test('is refused in the menu as its second type is given', () => {
    const rules = { fighters: { Barbarian: { armor: 100 } } };
    const game = new RecordedGame(tournamentGame, { rules }, 1);
    for (const line of ['play', '1', '1', 'Barbarian', '']) game.send(line);
    expect(game.send('Barbarian').error).toContain('would never end');
    expect(game.send('Vampire').kind).toBe('accepted');
  });

  test('is refused in the menu for team A, if it would leave team B no type', () => {
    const Wall = { attack: '1d1', defense: '1d1', armor: 1000, strength: 1 };
    const rules = { fighters: { Wall, Medusa: { attack: '10d100' } } };
    const game = new RecordedGame(tournamentGame, { rules }, 1);
    for (const line of ['play', '1', '1']) game.send(line);
    expect(game.send('Wall').error).toContain('any type on Team B');
  });
});

test('the opening, the help and the assumptions state the rules in force', () => {
  const [opened] = new RecordedGame(tournamentGame, { rules: HOUSE }, 1).start();
  const texts = [
    tournamentGame.describe(opened),
    tournamentGame.rulesUnder({ rules: HOUSE }),
    describeAssumptions(new HouseRules(HOUSE)).join('\n'),
  ];
  for (const text of texts) {
    expect(text).toContain('Team A strikes first in odd rounds');
    expect(text).toContain('50% of the fight’s damage, rounded down, at least 1.');
    expect(text).toContain('A win scores 1 and a loss 0.');
    expect(text).toMatch(/Shade.*1d12.*1d6.*1.*12.*Charm/);
  }
});

test('a save under our rules does not mention them, so an older Parlor opens it', () => {
  const { parseOptions } = tournamentGame;
  expect(parseOptions({ rules: { first: 'coin' } })).toEqual({ verbose: false });
});

describeGame('The tournament under house rules', {
  definition: tournamentGame,
  options: { rules: HOUSE },
  answers: ['1', '2', 'Shade'],
});

testFrozenSave('tournament-house-rules-1', tournamentGame, (file) =>
  readFileSync(new URL(`../../cases/saves/${file}`, import.meta.url)),
);

test('a percent that could be thousands is refused, and zeros after a point are not', () => {
  const percentOf = (percent) =>
    new HouseRules({ recovery: { percent } }).toJSON().recovery.percent;
  expect(percentOf('37.000')).toBe(37);
  for (const text of ['1,500', '1,000', '1.000'])
    expect(() => percentOf(text)).toThrow('could be thousands or decimals');
});
