import { CENTRE } from '../path.js';
import type { Player } from '../player.js';
import type { Chooser } from './chooser.js';
import type { Who } from './events.js';

/** A player's place in one game, and who chooses for them. */
export class Seat {
  readonly who: Who;

  constructor(
    index: number,
    readonly player: Player,
    readonly chooser: Chooser,
  ) {
    this.who = { seat: index, name: player.name };
  }

  get position(): number {
    return this.player.path.position;
  }

  get isAlive(): boolean {
    return this.player.lives > 0;
  }

  get isAtCentre(): boolean {
    return this.position === CENTRE;
  }

  /** Whether dangers and the rhino can reach the player. */
  get isInJungle(): boolean {
    return this.isAlive && !this.isAtCentre;
  }
}
