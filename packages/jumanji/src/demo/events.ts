import type { CardData } from '../card.js';
import type { Space } from '../path.js';
import type { PlayerData } from '../player.js';
import type { Rescue } from '../rescue.js';

/** What happens in the phase 1 driver. */
export type DemoEvent = Readonly<
  | { kind: 'opened' }
  | { kind: 'player-shown'; player: PlayerData }
  | { kind: 'deck-shown'; cards: readonly CardData[] }
  | { kind: 'round-started'; round: number }
  | { kind: 'moved'; name: string; roll: number; position: number; space: Space }
  | { kind: 'card-drawn'; card: CardData; wasReshuffled: boolean }
  | { kind: 'rescue-rolled'; rolled: Rescue; needed: Rescue; matches: boolean }
>;

/** The players who have been created, in the order entered. */
export interface DemoView {
  readonly players: readonly PlayerData[];
}
