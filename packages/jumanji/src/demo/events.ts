import type { CardData } from '../card.js';
import type { Space } from '../path.js';
import type { PlayerData } from '../player.js';
import type { Rescue } from '../rescue.js';

/** What happens in the phase 1 driver. */
export type DemoEvent =
  | { readonly kind: 'opened' }
  | { readonly kind: 'player-shown'; readonly player: PlayerData }
  | { readonly kind: 'deck-shown'; readonly cards: readonly CardData[] }
  | { readonly kind: 'round-started'; readonly round: number }
  | {
      readonly kind: 'moved';
      readonly name: string;
      readonly roll: number;
      readonly position: number;
      readonly space: Space;
    }
  | { readonly kind: 'card-drawn'; readonly card: CardData; readonly wasReshuffled: boolean }
  | {
      readonly kind: 'rescue-rolled';
      readonly rolled: Rescue;
      readonly needed: Rescue;
      readonly matches: boolean;
    };

/** The players who have been created, in the order entered. */
export interface DemoView {
  readonly players: readonly PlayerData[];
}
