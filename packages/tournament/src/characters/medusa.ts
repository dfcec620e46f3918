import type { Dice } from '@parlor/dice';
import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Ability, Attack, Profile, Stats } from './combat.js';

export const GLARE: Ability = {
  name: 'Glare',
  rule: (stats) =>
    `An attack roll of ${highestAttack(stats)} takes all of the defender's strength.`,
  effect: 'turned to stone',
};

export const MEDUSA: Profile = {
  type: 'Medusa',
  stats: {
    attack: { count: 2, sides: 6 },
    defense: { count: 1, sides: 6 },
    armor: 3,
    strength: 8,
    ability: GLARE.name,
  },
};

/** A fighter with Glare. */
export class Medusa extends Character {
  readonly type: string;

  constructor(name: string, team: Team, { type, stats }: Profile = MEDUSA) {
    super(name, team, stats);
    this.type = type;
  }

  override attack(dice: Dice): Attack {
    const attack = super.attack(dice);
    const isGlare = attack.roll === highestAttack(this.stats);
    return isGlare ? { ...attack, kind: 'lethal', ability: GLARE.name } : attack;
  }
}

function highestAttack({ attack }: Stats): number {
  return attack.count * attack.sides;
}
