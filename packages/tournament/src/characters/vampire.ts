import type { Dice } from '@parlor/dice';
import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Ability, Attack, Defense, Profile } from './combat.js';

export const CHARM: Ability = {
  name: 'Charm',
  rule: () => 'Half of the attacks on this fighter do not happen.',
  effect: 'the attack never lands',
};

export const VAMPIRE: Profile = {
  type: 'Vampire',
  stats: {
    attack: { count: 1, sides: 12 },
    defense: { count: 1, sides: 6 },
    armor: 1,
    strength: 18,
    ability: CHARM.name,
  },
};

/** A fighter with Charm, which stops a Glare too. */
export class Vampire extends Character {
  readonly type: string;

  constructor(name: string, team: Team, { type, stats }: Profile = VAMPIRE) {
    super(name, team, stats);
    this.type = type;
  }

  override defend(attack: Attack, dice: Dice): Defense {
    const isCharmed = dice.roll(2) === 1;
    if (isCharmed) return { armor: this.stats.armor, damage: 0, ability: CHARM.name };
    return super.defend(attack, dice);
  }
}
