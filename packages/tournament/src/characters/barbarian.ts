import type { Team } from '../team.js';
import { Character } from './character.js';
import type { Stats } from './combat.js';

const STATS: Stats = {
  attack: { count: 2, sides: 6 },
  defense: { count: 2, sides: 6 },
  armor: 0,
  strength: 12,
};

/** A fighter with no ability. */
export class Barbarian extends Character {
  readonly type: string = 'Barbarian';

  constructor(name: string, team: Team) {
    super(name, team, STATS);
  }
}
