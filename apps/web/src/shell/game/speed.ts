import type { Signal } from '@preact/signals';
import * as v from 'valibot';
import { tabSignal } from '../stored.js';

/** What each speed multiplies the pauses by. */
export const PAUSE_FACTORS = { Slow: 2.5, Normal: 1, Fast: 0.25, Paused: Infinity } as const;

export type Speed = keyof typeof PAUSE_FACTORS;

export const SPEEDS: readonly Speed[] = Object.keys(PAUSE_FACTORS) as Speed[];

export function keptSpeed(gameId: string): Signal<Speed> {
  return tabSignal(`parlor.${gameId}.speed`, v.picklist(SPEEDS), 'Normal');
}
