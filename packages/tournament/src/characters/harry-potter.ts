import type { Dice } from '@parlor/dice';
import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Ability, Attack, Condition, Defense, Profile, Stats } from './combat.js';

export const HOGWARTS: Ability = {
  name: 'Hogwarts',
  rule: (stats) =>
    `The fighter returns from a first defeat, with strength ${strengthOnReturn(stats)}.`,
  effect: 'back from defeat',
};

export const HARRY_POTTER: Profile = {
  type: 'Harry Potter',
  stats: {
    attack: { count: 2, sides: 6 },
    defense: { count: 2, sides: 6 },
    armor: 0,
    strength: 10,
    ability: HOGWARTS.name,
  },
};

/** A fighter with Hogwarts, who returns at once, in the same fight. */
export class HarryPotter extends Character {
  readonly type: string;

  constructor(name: string, team: Team, { type, stats }: Profile = HARRY_POTTER) {
    super(name, team, stats);
    this.type = type;
  }

  override defend(attack: Attack, dice: Dice): Defense {
    const defense = super.defend(attack, dice);
    if (!this.isDefeated || this.condition.isAbilitySpent) return defense;
    const strength = strengthOnReturn(this.stats);
    this.condition = { strength, maximum: strength, isAbilitySpent: true };
    return { ...defense, ability: HOGWARTS.name };
  }

  override damageSince(start: Condition): number {
    const { strength, maximum, isAbilitySpent } = this.condition;
    const hasReturned = isAbilitySpent && !start.isAbilitySpent;
    return hasReturned ? start.strength + (maximum - strength) : super.damageSince(start);
  }
}

function strengthOnReturn({ strength }: Stats): number {
  return 2 * strength;
}
