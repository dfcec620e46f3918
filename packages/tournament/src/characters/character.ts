import { rollTotal, type Dice } from '@parlor/dice';
import { readName } from '@parlor/input';
import type { Fighter, Team } from '../team.js';
import type { Attack, Condition, Defense, DicePool, Recovery, Stats } from './combat.js';

/** Each pip of this die heals a tenth of what a winner is missing. */
export const RECOVERY_DIE: number = 10;

/**
 * A fighter. A subclass gives its stats, and overrides a method for its ability.
 *
 * All changing state belongs in `condition`, which is replaced and never edited. A subclass may
 * add plain JSON members to it. Exact odds and simulations set the condition and run the real
 * methods, so state that is kept anywhere else makes them wrong. They also let one fighter stand
 * for all on its team with the same class, `type` and `stats`.
 *
 * @example defender.defend(attacker.attack(dice), dice); // { roll: 4, armor: 3, damage: 2 }
 */
export abstract class Character implements Fighter {
  abstract readonly type: string;
  readonly name: string;
  readonly team: Team;
  readonly stats: Stats;
  condition: Condition;

  protected constructor(name: string, team: Team, stats: Stats) {
    this.name = readName(name);
    this.team = team;
    this.stats = stats;
    this.condition = { strength: stats.strength, maximum: stats.strength, isAbilitySpent: false };
  }

  get isDefeated(): boolean {
    return this.condition.strength <= 0;
  }

  /** Rolls an attack. It changes nothing. */
  attack(dice: Dice): Attack {
    const { count, sides } = this.stats.attack;
    return { kind: 'blow', roll: rollTotal(dice, count, sides) };
  }

  /** Meets an attack, and loses the strength that it takes. */
  defend(attack: Attack, dice: Dice): Defense {
    const { armor } = this.stats;
    if (attack.kind === 'lethal') return this.#suffer({ armor, damage: this.condition.strength });

    const { count, sides } = this.defenseDice;
    const roll = rollTotal(dice, count, sides);
    return this.#suffer({ roll, armor, damage: Math.max(0, attack.roll - roll - armor) });
  }

  /** Regains some tenths of the missing strength, rounded up. */
  recover(dice: Dice): Recovery {
    const { strength, maximum } = this.condition;
    const tenths = dice.roll(RECOVERY_DIE);
    const healed = Math.ceil(((maximum - strength) * tenths) / 10);
    this.condition = { ...this.condition, strength: strength + healed };
    return { percent: tenths * 10, healed };
  }

  toJSON(): Fighter {
    return { team: this.team, type: this.type, name: this.name };
  }

  /** The dice that the fighter defends with now. */
  protected get defenseDice(): DicePool {
    return this.stats.defense;
  }

  #suffer(defense: Defense): Defense {
    const strength = Math.max(0, this.condition.strength - defense.damage);
    this.condition = { ...this.condition, strength };
    return defense;
  }
}
