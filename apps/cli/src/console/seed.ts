import { MAX_SEED } from '@parlor/dice';
import type { Echo } from './input.js';

/** The seed that was asked for, or a random one. */
export function chooseSeed(asked: number | undefined): number {
  return asked ?? Math.floor(Math.random() * (MAX_SEED + 1));
}

/** Shows the seed, so that the game can be played again, unless only replies are wanted. */
export function seedLine(seed: number, echo: Echo | undefined): string {
  return echo === 'replies-only' ? '' : `Seed: ${seed}`;
}
