import type { Attack, Condition } from '../../characters/combat.js';
import { remember } from '../../remember.js';
import { STEPS, type Budget } from '../budget.js';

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

/** What a kind of fighter does from each of its conditions. */
export interface Moves {
  readonly type: string;
  readonly budget: Budget;
  attackFrom(condition: Condition): Offense;
  defendFrom(condition: Condition, attack: Attack): Spread;
  recoverFrom(condition: Condition, damage: number): Spread;
  damageBetween(start: Condition, end: Condition): number;
}

/** A kind of fighter in one condition, such as a Vampire at strength 7, and what can happen to it next. */
export class FighterState {
  #offense: Offense | undefined;
  readonly #afterRest = new Map<number, Spread>();
  readonly #afterAttack = new Map<Attack, Spread>();
  readonly #afterOffense = new Map<Offense, StrikeOdds>();

  constructor(
    /** Counts the team's states as they are met, so no result may depend on it. */
    readonly id: number,
    readonly kind: Moves,
    readonly condition: Condition,
    /** The same text for equal conditions. */
    readonly key: string,
    readonly isDefeated: boolean,
  ) {}

  get offense(): Offense {
    return (this.#offense ??= this.kind.attackFrom(this.condition));
  }

  /** The winner after a rest. `start` is how they began the fight, if the rule of recovery asks. */
  recovered(start?: FighterState): Spread {
    const damage = start ? this.kind.damageBetween(start.condition, this.condition) : 0;
    return remember(this.#afterRest, damage, () => this.kind.recoverFrom(this.condition, damage));
  }

  struckBy(offense: Offense): StrikeOdds {
    return this.#afterOffense.get(offense) ?? this.#workOutStrike(offense);
  }

  #workOutStrike(offense: Offense): StrikeOdds {
    const after = mix(Array.from(offense, ([attack, chance]) => [this.#meet(attack), chance]));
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

/** The states that one fighter may be in, weakest first: strength 3 at 25%, and 5 at 75%. */
export type Spread = readonly { readonly state: FighterState; readonly chance: number }[];

/** A fighter whose state is known. */
export function certainly(state: FighterState): Spread {
  return [{ state, chance: 1 }];
}

/** One spread from several, each of which itself has the chance `weight`. */
export function mix(parts: readonly (readonly [spread: Spread, weight: number])[]): Spread {
  const chances = new Map<FighterState, number>();
  for (const [spread, weight] of parts) {
    spread[0]?.state.kind.budget.spend(STEPS.share * spread.length);
    for (const { state, chance } of spread)
      chances.set(state, (chances.get(state) ?? 0) + weight * chance);
  }
  return toSpread(chances);
}

/** Puts states in order of condition. */
export function toSpread(chances: ReadonlyMap<FighterState, number>): Spread {
  return Array.from(chances, ([state, chance]) => ({ state, chance })).sort(
    ({ state: first }, { state: second }) =>
      first.condition.strength - second.condition.strength || (first.key < second.key ? -1 : 1),
  );
}

/** The sum of a spread's chances. */
export function totalChance(spread: Spread): number {
  return spread.reduce((sum, { chance }) => sum + chance, 0);
}
