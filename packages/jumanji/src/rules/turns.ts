import type { Dialogue } from '@parlor/transducer';
import type { Board } from './board.js';
import type { JumanjiEvent } from './events.js';
import type { Seat } from './seat.js';
import { meetDanger } from './danger.js';
import { faceRhino, sendRhino } from './rhino.js';
import { waitForFiveOrEight } from './wait.js';

/** The living take turns until one of them wins, or the jungle does. */
export function* playTurns(board: Board): Dialogue<JumanjiEvent> {
  let turns = 0;
  let seat = board.seats.find(({ isAlive }) => isAlive);
  while (seat) {
    board.current = seat;
    const { who, position, player } = seat;
    yield { kind: 'turn-started', who, turn: ++turns, position, lives: player.lives };

    if (!seat.isAtCentre) yield* rollAndMove(board, seat);
    if (seat.isAtCentre) {
      if (yield* seat.chooser.call()) break;
      yield { kind: 'call-missed', who };
    }
    seat = board.nextAlive(seat);
  }
  board.current = undefined;
  board.winner = seat?.who.seat ?? 'jungle';
  yield { kind: 'finished', winner: seat?.who, turns };
}

function* rollAndMove(board: Board, seat: Seat): Dialogue<JumanjiEvent> {
  const isBlocked = board.blocked === seat;
  yield* seat.chooser.getReadyToRoll(isBlocked);
  const roll = board.dice.roll(6);
  if (isBlocked && !(yield* faceRhino(board, seat, roll))) return;

  seat.player.move(roll);
  const space = seat.player.path.currentSpace;
  yield { kind: 'moved', who: seat.who, roll, position: seat.position, space };
  if (seat.isAtCentre) return;

  // Only this move triggers a space. Those made by a card or a penalty do not.
  switch (space) {
    case 'blank':
      return yield* meetDanger(board, seat, 'alone');
    case 'jungle':
      return yield* meetDanger(board, seat, 'everyone');
    case 'wait for 5 or 8':
      return yield* waitForFiveOrEight(board, seat);
    case 'rhino':
      return yield* sendRhino(board, seat);
  }
}
