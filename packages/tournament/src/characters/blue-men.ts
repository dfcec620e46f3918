import type { Dice } from '@parlor/dice';
import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Ability, Attack, Defense, DicePool, Profile } from './combat.js';

export const MOB: Ability = {
  name: 'Mob',
  rule: ({ strength, defense }) =>
    `A defense die is lost for every ${Number((strength / defense.count).toFixed(2))} strength lost.`,
  effect: 'fewer are left to defend',
};

export const BLUE_MEN: Profile = {
  type: 'Blue Men',
  stats: {
    attack: { count: 2, sides: 10 },
    defense: { count: 3, sides: 6 },
    armor: 3,
    strength: 12,
    ability: MOB.name,
  },
};

/** A fighter with Mob. Healing brings its dice back. */
export class BlueMen extends Character {
  readonly type: string;

  constructor(name: string, team: Team, { type, stats }: Profile = BLUE_MEN) {
    super(name, team, stats);
    this.type = type;
  }

  override defend(attack: Attack, dice: Dice): Defense {
    const isThinned = this.defenseDice.count < this.stats.defense.count;
    const defense = super.defend(attack, dice);
    return isThinned && defense.roll !== undefined ? { ...defense, ability: MOB.name } : defense;
  }

  protected override get defenseDice(): DicePool {
    const { count, sides } = this.stats.defense;
    const kept = Math.ceil((count * this.condition.strength) / this.stats.strength);
    return { count: Math.min(kept, count), sides };
  }
}
