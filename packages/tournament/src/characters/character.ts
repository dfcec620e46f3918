import { rollTotal, type Dice } from '@parlor/dice';
import { readName } from '@parlor/input';
import type { Fighter, Team } from '../team.js';
import type { Attack, Condition, Defense, DicePool, Stats } from './combat.js';
import { OUR_RECOVERY, rollRecovery, type Recovery, type RecoveryRule } from './recovery.js';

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

  /** Regains strength after a win. `damage` counts only under a rule that gives back a share of it. */
  recover(dice: Dice, rule: RecoveryRule = OUR_RECOVERY, damage: number = 0): Recovery {
    const recovery = rollRecovery(rule, this.condition, damage, dice);
    this.condition = { ...this.condition, strength: this.condition.strength + recovery.healed };
    return recovery;
  }

  /** All the strength that has been lost in a fight which was begun in the condition `start`. */
  damageSince(start: Condition): number {
    return Math.max(0, start.strength - this.condition.strength);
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
