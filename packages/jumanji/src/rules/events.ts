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
export type JumanjiEvent = Readonly<
  | { kind: 'opened' }
  | { kind: 'started'; players: readonly SeatView[] }
  | { kind: 'turn-started'; who: SeatLabel; turn: number; position: number; lives: number }
  | { kind: 'moved'; who: SeatLabel; roll: number; position: number; space: Space }
  | { kind: 'riddle-told'; who: SeatLabel; riddle: string; isForEveryone: boolean }
  | {
      kind: 'riddle-answered';
      who: SeatLabel;
      /** What a person typed, which is empty for a pass. A bot has none. */
      guess?: string;
      isSolved: boolean;
      card: CardData;
      rescueRolls: number;
    }
  | { kind: 'rescue-rolled'; who: SeatLabel; faces: readonly Rescue[] }
  | { kind: 'saved'; who: SeatLabel; rescue: Rescue; position: number }
  | { kind: 'hurt'; who: SeatLabel; position: number; lives: number }
  | {
      kind: 'wait-rolled';
      who: SeatLabel;
      roller: SeatLabel;
      faces: readonly [number, number];
      isFreed: boolean;
      position: number;
    }
  /** There is no target when nobody can be blocked. */
  | { kind: 'rhino-sent'; who: SeatLabel; target?: SeatLabel }
  | { kind: 'rhino-faced'; who: SeatLabel; roll: number; isPassed: boolean }
  /** The player whom it blocked went out or reached the centre. */
  | { kind: 'rhino-left'; who: SeatLabel }
  | { kind: 'call-missed'; who: SeatLabel }
  /** There is no winner when the jungle has won. */
  | { kind: 'finished'; winner?: SeatLabel; turns: number }
>;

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
