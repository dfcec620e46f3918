import type { CardData } from '../card.js';
import type { Space } from '../path.js';
import type { PlayerData } from '../player.js';
import type { Rescue } from '../rescue.js';

/** A seat as an event names it. `seat` is its index among the view's players. */
export interface SeatLabel {
  readonly seat: number;
  readonly name: string;
}

/** What happens in a game of Jumanji. A `position` or `lives` is the player's after the event. */
export type JumanjiEvent =
  | { readonly kind: 'opened' }
  | { readonly kind: 'started'; readonly players: readonly SeatView[] }
  | {
      readonly kind: 'turn-started';
      readonly who: SeatLabel;
      readonly turn: number;
      readonly position: number;
      readonly lives: number;
    }
  | {
      readonly kind: 'moved';
      readonly who: SeatLabel;
      readonly roll: number;
      readonly position: number;
      readonly space: Space;
    }
  | {
      readonly kind: 'riddle-told';
      readonly who: SeatLabel;
      readonly riddle: string;
      readonly isForEveryone: boolean;
    }
  | {
      readonly kind: 'riddle-answered';
      readonly who: SeatLabel;
      /** What a person typed, which is empty for a pass. A bot has none. */
      readonly guess?: string;
      readonly isSolved: boolean;
      readonly card: CardData;
      readonly rescueRolls: number;
    }
  | { readonly kind: 'rescue-rolled'; readonly who: SeatLabel; readonly faces: readonly Rescue[] }
  | {
      readonly kind: 'saved';
      readonly who: SeatLabel;
      readonly rescue: Rescue;
      readonly position: number;
    }
  | {
      readonly kind: 'hurt';
      readonly who: SeatLabel;
      readonly position: number;
      readonly lives: number;
    }
  | {
      readonly kind: 'wait-rolled';
      readonly who: SeatLabel;
      readonly roller: SeatLabel;
      readonly faces: readonly [number, number];
      readonly isFreed: boolean;
      readonly position: number;
    }
  /** There is no target when nobody can be blocked. */
  | { readonly kind: 'rhino-sent'; readonly who: SeatLabel; readonly target?: SeatLabel }
  | {
      readonly kind: 'rhino-faced';
      readonly who: SeatLabel;
      readonly roll: number;
      readonly isPassed: boolean;
    }
  /** The player whom it blocked went out or reached the centre. */
  | { readonly kind: 'rhino-left'; readonly who: SeatLabel }
  | { readonly kind: 'call-missed'; readonly who: SeatLabel }
  /** There is no winner when the jungle has won. */
  | { readonly kind: 'finished'; readonly winner?: SeatLabel; readonly turns: number };

/** A player as everyone at the table sees them. */
export interface SeatView extends PlayerData {
  readonly isBot: boolean;
  readonly isBlocked: boolean;
}

/** The board. It has no players until the first game starts, and never shows the deck. */
export interface JumanjiView {
  readonly players: readonly SeatView[];
  /** The seat whose turn it is. */
  readonly current?: number;
  /** The riddle that is waiting for a guess. */
  readonly riddle?: string;
  /** While a player picks whom the rhino blocks: the seats that it can. */
  readonly rhinoTargets?: readonly SeatLabel[];
  /** Once the game is over: the seat that won, or the jungle. */
  readonly winner?: number | 'jungle';
}
