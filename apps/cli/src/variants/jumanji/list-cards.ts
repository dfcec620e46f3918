import { listWords, quote } from '@parlor/input';
import { answersOf, writeCardFile, writeCardsDat, type CardDeck } from '@parlor/jumanji';
import type { Output } from '../../console/output.js';
import { loadDeck } from './load-deck.js';

export interface CardsFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly dat?: boolean;
}

/** Checks a deck, and prints it in file order. */
export async function listCards(
  path: string | undefined,
  { json, csv, dat }: CardsFlags,
  output: Output,
): Promise<void> {
  const deck = await loadDeck(path);
  if (json) await output.write(`${JSON.stringify(deck, null, 2)}\n`);
  else if (csv) await output.write(writeCardFile(deck.cards));
  else if (dat) await output.write(writeCardsDat(deck.cards));
  else await output.print(listing(deck));
}

function listing({ cards, size }: CardDeck): string {
  const entries = cards.map((card, at) => {
    const guesses = listWords(answersOf(card).map(quote));
    return `${String(at + 1).padStart(2)}. ${card.toString()}\n    Solved by ${guesses}.`;
  });
  const summary = `${size} ${size === 1 ? 'card' : 'cards'}. Letter case, accents, spaces, punctuation, articles and plurals\nmake no difference. Unless an answer is a name, with a capital, up to three\nwords may come before it. An answer of five letters or more may have one\nadded, dropped, or swapped with the next.`;
  return [...entries, '', summary].join('\n');
}
