import type { Dice } from '@parlor/dice';
import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Attack, Condition, Defense, Stats } from './combat.js';

const STATS: Stats = {
  attack: { count: 2, sides: 6 },
  defense: { count: 2, sides: 6 },
  armor: 0,
  strength: 10,
  ability: 'Hogwarts',
};

const RETURNED: Condition = { strength: 20, maximum: 20, isAbilitySpent: true };

/** Hogwarts: the first time that he would be defeated, he returns at once with strength 20. */
export class HarryPotter extends Character {
  readonly type: string = 'Harry Potter';

  constructor(name: string, team: Team) {
    super(name, team, STATS);
  }

  override defend(attack: Attack, dice: Dice): Defense {
    const defense = super.defend(attack, dice);
    if (!this.isDefeated || this.condition.isAbilitySpent) return defense;
    this.condition = RETURNED;
    return { ...defense, ability: STATS.ability };
  }
}
