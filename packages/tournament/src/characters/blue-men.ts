import type { Dice } from '@parlor/dice';
import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Attack, Defense, DicePool, Stats } from './combat.js';

const STATS: Stats = {
  attack: { count: 2, sides: 10 },
  defense: { count: 3, sides: 6 },
  armor: 3,
  strength: 12,
  ability: 'Mob',
};

const STRENGTH_PER_DIE = 4;

/** Mob: one defense die for every 4 strength, or part of 4, that is left. */
export class BlueMen extends Character {
  readonly type: string = 'Blue Men';

  constructor(name: string, team: Team) {
    super(name, team, STATS);
  }

  override defend(attack: Attack, dice: Dice): Defense {
    const isThinned = this.defenseDice.count < STATS.defense.count;
    const defense = super.defend(attack, dice);
    return isThinned && defense.roll !== undefined
      ? { ...defense, ability: STATS.ability }
      : defense;
  }

  protected override get defenseDice(): DicePool {
    return { ...STATS.defense, count: Math.ceil(this.condition.strength / STRENGTH_PER_DIE) };
  }
}
