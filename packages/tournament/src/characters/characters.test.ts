import { everyOutcome, scriptedDice } from '@parlor/dice';
import { describe, expect, test } from 'vitest';
import { Barbarian, BlueMen, Character, HarryPotter, Medusa, Vampire } from '../index.js';

const CHARMED = 1;
const NOT_CHARMED = 2;
const GLARE = [6, 6];

function fighter(Type, strength) {
  const made = new Type('Sam', 'A');
  if (strength) made.condition = { ...made.condition, strength };
  return made;
}

/** Runs `act` on dice that must roll exactly `faces`. */
function rolling(faces, act) {
  const dice = scriptedDice(faces);
  const result = act(dice);
  dice.assertSpent();
  return result;
}

const strike = (attacker, defender, faces) =>
  rolling(faces, (dice) => defender.defend(attacker.attack(dice), dice));
const blow = (roll, defender, faces) =>
  rolling(faces, (dice) => defender.defend({ kind: 'blow', roll }, dice));
const recover = (winner, face) => rolling([face], (dice) => winner.recover(dice));

test.each([
  ['Vampire', Vampire, [12], [2, 6], 1, 18],
  ['Barbarian', Barbarian, [6, 6], [6, 6], 0, 12],
  ['Blue Men', BlueMen, [10, 10], [6, 6, 6], 3, 12],
  ['Medusa', Medusa, [6, 6], [6], 3, 8],
  ['Harry Potter', HarryPotter, [6, 6], [6, 6], 0, 10],
])(
  '%s has its dice, armor and strength',
  (type, Type, attackDice, defenseDice, armor, strength) => {
    const made = fighter(Type);
    const sidesRolled = [];
    const dice = { roll: (sides) => (sidesRolled.push(sides), 2) };
    const defense = made.defend(made.attack(dice), dice);
    expect(sidesRolled).toEqual([...attackDice, ...defenseDice]);
    expect([made.type, defense.armor, made.condition.maximum]).toEqual([type, armor, strength]);
    expect(made).toBeInstanceOf(Character);
  },
);

describe('damage', () => {
  test('is attack less defense less armor', () => {
    const medusa = fighter(Medusa);
    expect(blow(10, medusa, [2])).toEqual({ roll: 2, armor: 3, damage: 5 });
    expect(medusa.condition.strength).toBe(3);
  });

  test('never heals', () => {
    const barbarian = fighter(Barbarian, 5);
    expect(blow(2, barbarian, [6, 6]).damage).toBe(0);
    expect(barbarian.condition.strength).toBe(5);
  });

  test.each([
    [6, false],
    [7, true],
    [20, true],
  ])('an attack of %i on strength 5 and defense 2 defeats: %s', (roll, isDefeated) => {
    const barbarian = fighter(Barbarian, 5);
    blow(roll, barbarian, [1, 1]);
    expect(barbarian.isDefeated).toBe(isDefeated);
  });
});

describe('each ability', () => {
  test('Charm stops an attack with no defense roll, half of the time', () => {
    expect(blow(12, fighter(Vampire), [CHARMED])).toMatchObject({ damage: 0, ability: 'Charm' });
    expect(blow(12, fighter(Vampire), [NOT_CHARMED, 3])).toEqual({ roll: 3, armor: 1, damage: 8 });
    const outcomes = [
      ...everyOutcome((dice) => fighter(Vampire).defend({ kind: 'blow', roll: 12 }, dice)),
    ];
    expect(outcomes.filter(([{ ability }]) => ability).map(([, chance]) => chance)).toEqual([0.5]);
  });

  test.each([
    [12, 3],
    [9, 3],
    [8, 2],
    [5, 2],
    [4, 1],
    [1, 1],
  ])('Mob at strength %i rolls %i dice', (strength, count) => {
    const defense = blow(1, fighter(BlueMen, strength), Array(count).fill(1));
    expect([defense.roll, defense.ability]).toEqual([count, count < 3 ? 'Mob' : undefined]);
  });

  test('Glare takes all strength, however much there is', () => {
    const giant = fighter(Barbarian, 1_000_000);
    strike(fighter(Medusa), giant, GLARE);
    expect(giant.isDefeated).toBe(true);
  });

  test('Medusa’s 11, and anyone else’s 12, are ordinary blows', () => {
    expect(strike(fighter(Medusa), fighter(Barbarian), [6, 5, 4, 4]).damage).toBe(3);
    expect(strike(fighter(Barbarian), fighter(Barbarian), [6, 6, 4, 4]).damage).toBe(4);
  });

  test('Hogwarts returns each Harry once, at 20 of 20', () => {
    for (const harry of [fighter(HarryPotter), fighter(HarryPotter)]) {
      expect(blow(12, harry, [1, 1]).ability).toBe('Hogwarts');
      expect(harry.condition).toEqual({ strength: 20, maximum: 20, isAbilitySpent: true });
      expect(blow(22, harry, [1, 1]).ability).toBeUndefined();
      expect(harry.isDefeated).toBe(true);
    }
  });
});

describe('each pair of abilities', () => {
  test('Charm and Glare: a Glare can be charmed away, and kills if it is not', () => {
    const vampire = fighter(Vampire);
    strike(fighter(Medusa), vampire, [...GLARE, CHARMED]);
    expect(vampire.condition.strength).toBe(18);
    strike(fighter(Medusa), vampire, [...GLARE, NOT_CHARMED]);
    expect(vampire.isDefeated).toBe(true);
  });

  test('Charm and Mob: a thinned mob attacks in full, is charmed, and defends with fewer dice', () => {
    const [vampire, mob] = [fighter(Vampire), fighter(BlueMen, 4)];
    expect(strike(mob, vampire, [10, 10, CHARMED]).damage).toBe(0);
    expect(strike(vampire, mob, [7, 2])).toMatchObject({ damage: 2, ability: 'Mob' });
  });

  test('Charm and Hogwarts: a Vampire sends Harry back, and still charms him', () => {
    const [vampire, harry] = [fighter(Vampire), fighter(HarryPotter)];
    expect(strike(vampire, harry, [12, 1, 1]).ability).toBe('Hogwarts');
    expect(strike(harry, vampire, [6, 6, CHARMED]).ability).toBe('Charm');
  });

  test('Mob and Glare: no number of dice or armor stops a Glare', () => {
    const mob = fighter(BlueMen);
    expect(strike(fighter(Medusa), mob, GLARE).damage).toBe(12);
    expect(mob.isDefeated).toBe(true);
  });

  test('Mob and Hogwarts: spare damage does not follow Harry back, and he can thin the mob', () => {
    const [mob, harry] = [fighter(BlueMen), fighter(HarryPotter)];
    expect(strike(mob, harry, [10, 10, 1, 1]).damage).toBe(18);
    expect(harry.condition.strength).toBe(20);
    strike(harry, mob, [6, 6, 1, 1, 1]);
    expect(strike(harry, mob, [1, 1, 1, 1]).ability).toBe('Mob');
  });

  test('Glare and Hogwarts: Harry returns from the first Glare, not from the second', () => {
    const harry = fighter(HarryPotter);
    strike(fighter(Medusa), harry, GLARE);
    expect(harry.condition.strength).toBe(20);
    strike(fighter(Medusa), harry, GLARE);
    expect(harry.isDefeated).toBe(true);
  });
});

test.each([
  [1, 2],
  [5, 6],
  [10, 11],
])('recovery on a %i heals %i of a missing 11', (face, healed) => {
  const barbarian = fighter(Barbarian, 1);
  expect(recover(barbarian, face)).toEqual({ percent: face * 10, healed });
  expect(barbarian.condition.strength).toBe(1 + healed);
});

describe('mistakes seen in public solutions', () => {
  test('healing does not pass the maximum', () => {
    for (const strength of [17, 18]) {
      const vampire = fighter(Vampire, strength);
      recover(vampire, 10);
      expect(vampire.condition.strength).toBe(18);
    }
  });

  test('healing takes a returned Harry towards 20, not back to 10', () => {
    const harry = fighter(HarryPotter);
    blow(12, harry, [1, 1]);
    blow(6, harry, [1, 1]);
    recover(harry, 5);
    expect(harry.condition).toEqual({ strength: 18, maximum: 20, isAbilitySpent: true });
  });

  test('Mob dice do not lag an attack, and return with healing', () => {
    const mob = fighter(BlueMen);
    blow(14, mob, [1, 1, 1]);
    expect(blow(1, mob, [1]).roll).toBe(1);
    recover(mob, 10);
    expect(blow(1, mob, [1, 1, 1]).roll).toBe(3);
  });
});
