import { plain } from '../conversation/phrases.js';
import { linesAround, quoted } from '../evidence.js';
import { fault, right, type Observation } from '../check.js';
import type { Printout } from './read.js';

/** A shuffle leaves so many cards in order less than once in 400 million. */
const FEWEST_TO_SHOW_A_SHUFFLE = 12;
/** As a signed or an unsigned number. */
const SENTINEL = /(?<![\w-])-1(?![\d-])|\b4294967295\b|\b18446744073709551615\b/;

export function observeDeck(printout: Printout): Observation {
  const { deck, listing, listingText, turns, text } = printout;
  const size = deck.cards.length;
  const given = `Its cards.dat had ${size} cards, and then the line -1.`;
  if (listing.length === 0) {
    const what =
      turns.length > 0
        ? 'It does not print the deck before the turns.'
        : 'It printed none of the cards in the cards.dat of the folder that it was run in.';
    return fault(what, given, quoted('It ended with:', text));
  }

  const order = listing.map(({ who }) => who);
  const sentinel = sentinelIn(printout);
  if (sentinel)
    return fault(
      'The sentinel, -1, is printed as if it were a card.',
      given,
      quoted('It printed:', sentinel),
    );
  const missing = [...deck.cards.keys()].find((card) => !order.includes(card));
  if (missing !== undefined)
    return fault(
      `Card ${missing + 1} of the file, ${deck.nameOf(missing)}, is not in the printed deck.`,
      given,
      quoted('It printed:', listingText),
    );
  const twice = order.find((card, at) => order.indexOf(card) < at);
  if (twice !== undefined)
    return fault(
      `Card ${twice + 1} of the file, ${deck.nameOf(twice)}, is in the printed deck twice.`,
      given,
      quoted('It printed:', listingText),
    );

  const torn = listing.map((_, at) => lackIn(printout, at)).find(Boolean);
  if (torn) return torn;
  if (size >= FEWEST_TO_SHOW_A_SHUFFLE && order.every((card, at) => card === at))
    return fault(
      'The deck is printed in the order of the file, so it has not been shuffled.',
      given,
      quoted('It printed:', listingText),
    );
  return right();
}

/** Whether the deck in play is the file's, each card once. If not, the turns cannot be held to it. */
export function hasSoundDeck(printout: Printout): boolean {
  const { listing, deck } = printout;
  const counts = [listing.length, new Set(listing.map(({ who }) => who)).size];
  return counts.every((count) => count === deck.cards.length) && !sentinelIn(printout);
}

/** A line with the sentinel, in no words but those that the cards are printed in. A heading has others. */
function sentinelIn({ listing, listingText, text }: Printout): string | undefined {
  const wordsOfCards = plain(text.slice(listing[0]?.start, listing.at(-1)?.end));
  const isLikeCards = (line: string): boolean =>
    (plain(line).match(/\p{L}+/gu) ?? []).every((word) => wordsOfCards.includes(` ${word} `));
  return listingText.split('\n').find((line) => SENTINEL.test(line) && isLikeCards(line));
}

/** A card's fields may stand in any order, so each is looked for as far as the cards on either side. */
function lackIn({ deck, listing, text }: Printout, at: number): Observation | undefined {
  const [printing, card] = [listing[at], deck.cards[listing[at]?.who ?? -1]];
  if (!printing || !card) return undefined;
  const near = text.slice(
    listing[at - 1]?.end ?? Math.max(0, printing.start - 200),
    listing[at + 1]?.start ?? printing.end + 300,
  );
  const words = plain(near.replaceAll('_', ' '));
  const isWhole = (field: string | number): boolean =>
    words.includes(plain(`${field}`)) || words.includes(plain(`${field}`.replaceAll(' ', '')));
  const [lacking] = Object.entries(card).filter(([, field]) => !isWhole(field as string | number));
  if (!lacking) return undefined;
  return fault(
    `A card is not printed whole: its ${lacking[0]} should be "${lacking[1]}". The fields are parted by tabs, and may have spaces.`,
    quoted('It printed:', linesAround(text, printing.start, printing.end)),
  );
}
