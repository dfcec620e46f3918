import type { Dialogue } from '@parlor/transducer';
import type { Board } from './board.js';
import type { JumanjiEvent } from './events.js';
import type { Seat } from './seat.js';

/** `seat` moves the one rhino in front of an opponent, if there is any that it can reach. */
export function* sendRhino(board: Board, seat: Seat): Dialogue<JumanjiEvent> {
  const targets = board.seats.filter((other) => other !== seat && other.isInJungle);
  board.rhinoTargets = targets;
  const target = targets.length > 1 ? yield* seat.chooser.pickRhinoTarget(targets) : targets[0];
  board.rhinoTargets = undefined;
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
