import type { FighterState } from './fighter-state.js';

/** The states that one fighter may be in, each with its chance, in order of condition. */
export type Spread = readonly { readonly state: FighterState; readonly chance: number }[];

/** A fighter whose state is known. */
export function certainly(state: FighterState): Spread {
  return [{ state, chance: 1 }];
}

/** Sums chances by state. The order is that of the conditions, whichever was met first. */
export class SpreadBuilder {
  readonly #chances = new Map<FighterState, number>();

  /** Adds all of `spread`, which itself has the chance `weight`. */
  add(spread: Spread, weight: number): void {
    for (const { state, chance } of spread) {
      this.#chances.set(state, (this.#chances.get(state) ?? 0) + weight * chance);
    }
  }

  build(): Spread {
    return toSpread(this.#chances);
  }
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
