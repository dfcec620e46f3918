import type { Dice } from '@parlor/dice';
import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Ability, Attack, Defense, DicePool, Stats } from './combat.js';

const STRENGTH_PER_DIE = 4;

export const MOB: Ability = {
  name: 'Mob',
  rule: `The Blue Men lose a defense die for every ${STRENGTH_PER_DIE} strength lost.`,
  effect: 'fewer are left to defend',
};

const STATS: Stats = {
  attack: { count: 2, sides: 10 },
  defense: { count: 3, sides: 6 },
  armor: 3,
  strength: 12,
  ability: MOB.name,
};

/** A fighter with Mob. Healing brings its dice back. */
export class BlueMen extends Character {
  readonly type: string = 'Blue Men';

  constructor(name: string, team: Team) {
    super(name, team, STATS);
  }

  override defend(attack: Attack, dice: Dice): Defense {
    const isThinned = this.defenseDice.count < STATS.defense.count;
    const defense = super.defend(attack, dice);
    return isThinned && defense.roll !== undefined ? { ...defense, ability: MOB.name } : defense;
  }

  protected override get defenseDice(): DicePool {
    return { ...STATS.defense, count: Math.ceil(this.condition.strength / STRENGTH_PER_DIE) };
  }
}
