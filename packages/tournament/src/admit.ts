import type { Character } from './characters/character.js';

/** Adds a fighter to those `entered`. Nobody can be entered twice, or when defeated. */
export function admit(fighter: Character, entered: Set<Character>): void {
  if (entered.has(fighter) || fighter.isDefeated) {
    throw new RangeError(`${fighter.name} is already entered or defeated. Make a new fighter.`);
  }
  entered.add(fighter);
}
