import type { Output } from '../../console/output.js';
import { loadDeck } from './load-deck.js';

export interface CardsFlags {
  readonly json?: boolean;
}

/** Checks a deck, and prints it in file order. */
export async function listCards(
  path: string | undefined,
  { json }: CardsFlags,
  output: Output,
): Promise<void> {
  const deck = await loadDeck(path);
  if (json) await output.write(`${JSON.stringify(deck, null, 2)}\n`);
  else
    await output.print(`${deck.toString()}\n${deck.size} ${deck.size === 1 ? 'card' : 'cards'}.`);
}
