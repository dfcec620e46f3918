import type { Dialogue } from '@parlor/transducer';
import type { Board } from './board.js';
import type { JumanjiEvent } from './events.js';
import type { Seat } from './seat.js';

/** `seat` moves the one rhino in front of an opponent, if there is any that it can reach. */
export function* sendRhino(board: Board, seat: Seat): Dialogue<JumanjiEvent> {
  const opponents = board.seats
    .filter((other) => other !== seat && other.isInJungle)
    .map(({ who, player, position }) => ({
      seat: who.seat,
      name: who.name,
      color: player.color,
      position,
    }));
  const picked =
    opponents.length > 1 ? yield* seat.chooser.pickRhinoTarget(opponents) : opponents[0];

  const target = picked && board.seats[picked.seat];
  if (target) board.blocked = target;
  yield { kind: 'rhino-sent', who: seat.who, target: target?.who };
}

/** An even roll sends the rhino away. Returns whether the blocked player may move. */
export function* faceRhino(
  board: Board,
  seat: Seat,
  roll: number,
): Dialogue<JumanjiEvent, boolean> {
  const isPassed = roll % 2 === 0;
  if (isPassed) board.blocked = undefined;
  yield { kind: 'rhino-faced', who: seat.who, roll, isPassed };
  return isPassed;
}
