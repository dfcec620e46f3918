import type { Dice } from '@parlor/dice';
import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Ability, Attack, Stats } from './combat.js';

const GLARE_ROLL = 12;

export const GLARE: Ability = {
  name: 'Glare',
  rule: `Medusa's attack roll of ${GLARE_ROLL} takes all of the defender's strength.`,
  effect: 'turned to stone',
};

const STATS: Stats = {
  attack: { count: 2, sides: 6 },
  defense: { count: 1, sides: 6 },
  armor: 3,
  strength: 8,
  ability: GLARE.name,
};

/** A fighter with Glare. */
export class Medusa extends Character {
  readonly type: string = 'Medusa';

  constructor(name: string, team: Team) {
    super(name, team, STATS);
  }

  override attack(dice: Dice): Attack {
    const attack = super.attack(dice);
    return attack.roll === GLARE_ROLL ? { ...attack, kind: 'lethal', ability: GLARE.name } : attack;
  }
}
