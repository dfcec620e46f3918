import type { Dice } from './dice.js';

/** A copy of `items` in random order, every order equally likely (Fisher-Yates). */
export function shuffled<T>(items: readonly T[], dice: Dice): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const picked = dice.roll(last + 1) - 1;
    [result[last], result[picked]] = [result[picked] as T, result[last] as T];
  }
  return result;
}
