import { Refusal } from '@parlor/delimited';
import * as v from 'valibot';
import { Card, type CardData } from './card.js';
import { CardDeck } from './card-deck.js';
import { RESCUES } from './rescue.js';

/** A deck as a game's options hold it. The schema checks the shape, and the classes the values. */
export const CARDS_SCHEMA: v.GenericSchema<unknown, CardData[]> = v.pipe(
  v.array(
    v.strictObject({
      spaces: v.number(),
      riddle: v.string(),
      danger: v.string(),
      rescue: v.picklist(RESCUES),
    }),
  ),
  v.transform((cards) => deckOf(cards).toJSON().cards),
);

/** A deck of its own for one game, so that games never share cards. */
export function deckOf(cards: readonly CardData[]): CardDeck {
  return new CardDeck(cards.map(numberedCard));
}

/** A refusal names the card, because a save has its whole deck on one line. */
function numberedCard(card: CardData, index: number): Card {
  try {
    return new Card(card);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`Card ${index + 1}: ${error.message}`) : error;
  }
}
