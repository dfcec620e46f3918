import type { Dialogue } from '@parlor/transducer';
import type { Board } from './board.js';
import type { JumanjiEvent } from './events.js';
import type { Seat } from './seat.js';

const FREEING_TOTALS: readonly number[] = [5, 8];

/** The others roll in turn for `seat`, who slips back a space with each miss. */
export function* waitForFiveOrEight(board: Board, seat: Seat): Dialogue<JumanjiEvent> {
  const others = board.seatsFrom(seat).filter((other) => other !== seat && other.isAlive);
  const rollers = others.length > 0 ? others : [seat];
  for (;;) {
    for (const roller of rollers) {
      const faces = [board.dice.roll(6), board.dice.roll(6)] as const;
      const isFreed = FREEING_TOTALS.includes(faces[0] + faces[1]);
      if (!isFreed) seat.player.move(-1);
      yield {
        kind: 'wait-rolled',
        who: seat.who,
        roller: roller.who,
        faces,
        isFreed,
        position: seat.position,
      };
      if (isFreed || seat.position === 0) return;
    }
  }
}
