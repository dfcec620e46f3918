import type { Attack, Condition } from '../characters/combat.js';
import type { FighterKind } from './fighter-kind.js';
import { remember } from './remember.js';
import { SpreadBuilder, totalChance, type Spread } from './spread.js';

/** Every attack that a fighter may make, with its chance. Equal offenses are one object. */
export type Offense = ReadonlyMap<Attack, number>;

/** What one strike may do to a fighter. With the chance that is left over, it does nothing. */
export interface StrikeOdds {
  readonly defeat: number;
  /** The other states that it may leave the fighter standing in. */
  readonly changes: Spread;
  /** The chance of a defeat or a change. */
  readonly effect: number;
}

/** One kind of fighter in one condition, and the odds of all that can happen to it next. */
export class FighterState {
  #offense: Offense | undefined;
  #recovered: Spread | undefined;
  readonly #afterAttack = new Map<Attack, Spread>();
  readonly #afterOffense = new Map<Offense, StrikeOdds>();

  constructor(
    /** Counts the team's states as they are met, so no result may depend on it. */
    readonly id: number,
    readonly kind: FighterKind,
    readonly condition: Condition,
    /** The same text for equal conditions. */
    readonly key: string,
    readonly isDefeated: boolean,
  ) {}

  get offense(): Offense {
    return (this.#offense ??= this.kind.attackFrom(this.condition));
  }

  get recovered(): Spread {
    return (this.#recovered ??= this.kind.recoverFrom(this.condition));
  }

  struckBy(offense: Offense): StrikeOdds {
    return this.#afterOffense.get(offense) ?? this.#workOutStrike(offense);
  }

  #workOutStrike(offense: Offense): StrikeOdds {
    const builder = new SpreadBuilder();
    for (const [attack, chance] of offense) builder.add(this.#meet(attack), chance);
    const after = builder.build();

    const defeat = totalChance(after.filter(({ state }) => state.isDefeated));
    const changes = after.filter(({ state }) => !state.isDefeated && state !== this);
    const odds = { defeat, changes, effect: defeat + totalChance(changes) };
    this.#afterOffense.set(offense, odds);
    return odds;
  }

  #meet(attack: Attack): Spread {
    return remember(this.#afterAttack, attack, () => this.kind.defendFrom(this.condition, attack));
  }
}
