import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Profile } from './combat.js';

export const BARBARIAN: Profile = {
  type: 'Barbarian',
  stats: {
    attack: { count: 2, sides: 6 },
    defense: { count: 2, sides: 6 },
    armor: 0,
    strength: 12,
  },
};

/** A fighter with no ability. */
export class Barbarian extends Character {
  readonly type: string;

  constructor(name: string, team: Team, { type, stats }: Profile = BARBARIAN) {
    super(name, team, stats);
    this.type = type;
  }
}
