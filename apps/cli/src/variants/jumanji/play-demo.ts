import { jumanjiDemo } from '@parlor/jumanji';
import type { Console } from '../../console/console.js';
import { playNew, type PlayFlags } from '../../console/saving/play-recorded.js';
import { loadDeck } from './load-deck.js';

export interface DemoFlags extends PlayFlags {
  readonly cards?: string;
}

/** Runs the phase 1 driver. */
export async function playDemo(flags: DemoFlags, console: Console): Promise<void> {
  const deck = await loadDeck(flags.cards);
  await playNew(jumanjiDemo, deck.toJSON(), flags, console);
}
