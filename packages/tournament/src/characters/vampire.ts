import type { Dice } from '@parlor/dice';
import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Ability, Attack, Defense, Stats } from './combat.js';

export const CHARM: Ability = {
  name: 'Charm',
  rule: 'Half of the attacks on a Vampire do not happen.',
  effect: 'the attack never lands',
};

const STATS: Stats = {
  attack: { count: 1, sides: 12 },
  defense: { count: 1, sides: 6 },
  armor: 1,
  strength: 18,
  ability: CHARM.name,
};

/** A fighter with Charm, which stops a Glare too. */
export class Vampire extends Character {
  readonly type: string = 'Vampire';

  constructor(name: string, team: Team) {
    super(name, team, STATS);
  }

  override defend(attack: Attack, dice: Dice): Defense {
    const isCharmed = dice.roll(2) === 1;
    if (isCharmed) return { armor: STATS.armor, damage: 0, ability: CHARM.name };
    return super.defend(attack, dice);
  }
}
