import type { Dice } from '@parlor/dice';
import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Ability, Attack, Condition, Defense, Stats } from './combat.js';

const RETURNED: Condition = { strength: 20, maximum: 20, isAbilitySpent: true };

export const HOGWARTS: Ability = {
  name: 'Hogwarts',
  rule: `Harry returns from his first defeat, with strength ${RETURNED.strength}.`,
  effect: 'back from defeat',
};

const STATS: Stats = {
  attack: { count: 2, sides: 6 },
  defense: { count: 2, sides: 6 },
  armor: 0,
  strength: 10,
  ability: HOGWARTS.name,
};

/** A fighter with Hogwarts, who returns at once, in the same fight. */
export class HarryPotter extends Character {
  readonly type: string = 'Harry Potter';

  constructor(name: string, team: Team) {
    super(name, team, STATS);
  }

  override defend(attack: Attack, dice: Dice): Defense {
    const defense = super.defend(attack, dice);
    if (!this.isDefeated || this.condition.isAbilitySpent) return defense;
    this.condition = RETURNED;
    return { ...defense, ability: HOGWARTS.name };
  }
}
