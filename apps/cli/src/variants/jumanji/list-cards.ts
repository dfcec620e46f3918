import { listWords, quote } from '@parlor/input';
import { solvingGuesses, writeCardFile, type CardDeck } from '@parlor/jumanji';
import type { Output } from '../../console/output.js';
import { loadDeck } from './load-deck.js';

export interface CardsFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** Checks a deck, and prints it in file order. */
export async function listCards(
  path: string | undefined,
  { json, csv }: CardsFlags,
  output: Output,
): Promise<void> {
  const deck = await loadDeck(path);
  if (json) await output.write(`${JSON.stringify(deck, null, 2)}\n`);
  else if (csv) await output.write(writeCardFile(deck.cards));
  else await output.print(listing(deck));
}

function listing({ cards, size }: CardDeck): string {
  const entries = cards.map((card, at) => {
    const guesses = listWords(solvingGuesses(card.danger).map(quote));
    return `${String(at + 1).padStart(2)}. ${card.toString()}\n    Solved by ${guesses}.`;
  });
  const summary = `${size} ${size === 1 ? 'card' : 'cards'}. A guess may differ in letter case, accents, spaces, punctuation,\na leading a, an or the, and a plural ending.`;
  return [...entries, '', summary].join('\n');
}
