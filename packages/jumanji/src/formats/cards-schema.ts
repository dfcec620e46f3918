import { readAt } from '@parlor/input';
import * as v from 'valibot';
import { Card, type CardData } from '../card.js';
import { CardDeck } from '../card-deck.js';
import { RESCUES } from '../rescue.js';

/** A deck as a game's options hold it. The schema checks the shape, and the classes the values. */
export const CARDS_SCHEMA: v.GenericSchema<unknown, CardData[]> = v.pipe(
  v.array(
    v.strictObject({
      spaces: v.number(),
      riddle: v.string(),
      danger: v.string(),
      rescue: v.picklist(RESCUES),
      also: v.optional(v.array(v.string())),
    }),
  ),
  v.transform((cards) => deckOf(cards).toJSON().cards),
);

/** A deck of its own for one game, so that games never share cards. */
export function deckOf(cards: readonly CardData[]): CardDeck {
  // A refusal names the card, because a save has its whole deck on one line.
  return new CardDeck(cards.map((card, at) => readAt(`Card ${at + 1}`, () => new Card(card))));
}
