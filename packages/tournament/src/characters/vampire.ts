import type { Dice } from '@parlor/dice';
import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Attack, Defense, Stats } from './combat.js';

const STATS: Stats = {
  attack: { count: 1, sides: 12 },
  defense: { count: 1, sides: 6 },
  armor: 1,
  strength: 18,
  ability: 'Charm',
};

/** Charm: half of the attacks on a Vampire, of any kind, do not happen. */
export class Vampire extends Character {
  readonly type: string = 'Vampire';

  constructor(name: string, team: Team) {
    super(name, team, STATS);
  }

  override defend(attack: Attack, dice: Dice): Defense {
    const isCharmed = dice.roll(2) === 1;
    if (isCharmed) return { armor: STATS.armor, damage: 0, ability: STATS.ability };
    return super.defend(attack, dice);
  }
}
