import { jumanjiDemo } from '@parlor/jumanji';
import type { Console } from '../../console/console.js';
import { play } from '../../console/play.js';
import { announceSeed, diceFor } from '../../console/seed.js';
import { loadDeck } from './load-deck.js';

export interface DemoFlags {
  readonly cards?: string;
  readonly seed?: number;
}

/** Runs the phase 1 driver. */
export async function playDemo(flags: DemoFlags, console: Console): Promise<void> {
  const { cards } = await loadDeck(flags.cards);
  const seed = await announceSeed(flags.seed, console.output);
  await play(jumanjiDemo.create({ cards }, diceFor(seed)), jumanjiDemo, console);
}
