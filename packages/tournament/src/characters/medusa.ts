import type { Dice } from '@parlor/dice';
import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Attack, Stats } from './combat.js';

const STATS: Stats = {
  attack: { count: 2, sides: 6 },
  defense: { count: 1, sides: 6 },
  armor: 3,
  strength: 8,
  ability: 'Glare',
};

const GLARE_ROLL = 12;

/** Glare: an attack roll of 12 takes all of the defender's strength. */
export class Medusa extends Character {
  readonly type: string = 'Medusa';

  constructor(name: string, team: Team) {
    super(name, team, STATS);
  }

  override attack(dice: Dice): Attack {
    const attack = super.attack(dice);
    return attack.roll === GLARE_ROLL
      ? { ...attack, kind: 'lethal', ability: STATS.ability }
      : attack;
  }
}
