import type { Dice } from '@parlor/dice';
import type { CardDeck } from '../card-deck.js';
import type { Player } from '../player.js';
import { rollRescueDie } from '../rescue.js';
import type { DemoEvent } from './events.js';

export const ROUNDS: number = 3;

/** Steps 2 to 4 of the assignment's driver. */
export function* drive(
  players: readonly Player[],
  deck: CardDeck,
  dice: Dice,
): Generator<DemoEvent, void, void> {
  for (const player of players) yield { kind: 'player-shown', player: player.toJSON() };

  deck.shuffle(dice);
  yield { kind: 'deck-shown', cards: deck.toJSON().cards };

  for (let round = 1; round <= ROUNDS; round++) {
    yield { kind: 'round-started', round };
    for (const player of players) yield* takeTurn(player, deck, dice);
  }
}

/** Steps 4a to 4f. */
function* takeTurn(player: Player, deck: CardDeck, dice: Dice): Generator<DemoEvent, void, void> {
  const roll = dice.roll(6);
  player.move(roll);
  const { position, currentSpace } = player.path;
  yield { kind: 'moved', name: player.name, roll, position, space: currentSpace };

  const wasReshuffled = deck.remaining === 0;
  const card = deck.draw(dice);
  yield { kind: 'card-drawn', card: card.toJSON(), wasReshuffled };

  const rolled = rollRescueDie(dice);
  yield { kind: 'rescue-rolled', rolled, needed: card.rescue, matches: rolled === card.rescue };
}
