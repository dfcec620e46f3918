import type { Dialogue } from '@parlor/transducer';
import type { Card } from '../card.js';
import { rollRescueDie, type Rescue } from '../rescue.js';
import type { Board } from './board.js';
import type { JumanjiEvent } from './events.js';
import type { Seat } from './seat.js';

/** How often the rescue die may be rolled against a danger. */
export const RESCUE_ROLLS = { solved: 8, unsolved: 4 } as const;

/** `seat` draws a card and guesses its riddle. Then they, or everyone, face the danger. */
export function* meetDanger(
  board: Board,
  seat: Seat,
  facing: 'alone' | 'everyone',
): Dialogue<JumanjiEvent> {
  const { who } = seat;
  const isForEveryone = facing === 'everyone';
  const card = board.deck.draw(board.dice);
  board.riddle = card.riddle;
  yield { kind: 'riddle-told', who, riddle: card.riddle, isForEveryone };

  const choice = yield* seat.chooser.guess();
  const guess = 'text' in choice ? choice.text : undefined;
  const isSolved = 'text' in choice ? choice.rule.solves(choice.text, card) : choice.isLucky;
  const rescueRolls = isSolved ? RESCUE_ROLLS.solved : RESCUE_ROLLS.unsolved;
  board.riddle = undefined;
  yield { kind: 'riddle-answered', who, guess, isSolved, card: card.toJSON(), rescueRolls };

  for (const facer of isForEveryone ? board.seatsFrom(seat) : [seat]) {
    if (facer.isInJungle) yield* faceDanger(board, facer, card, rescueRolls);
  }
}

/** How the table overrules a verdict: it takes the guess back, and gives `answer` in its place. */
export interface Overruling {
  readonly kind: 'allow' | 'deny';
  readonly answer: string;
}

/** Nothing, unless the event is the verdict on something that a person typed. */
export function overrulingOf(event: JumanjiEvent): Overruling | undefined {
  if (event.kind !== 'riddle-answered' || !event.guess) return undefined;
  return event.isSolved
    ? { kind: 'deny', answer: '' }
    : { kind: 'allow', answer: event.card.danger };
}

function* faceDanger(
  board: Board,
  seat: Seat,
  card: Card,
  rescueRolls: number,
): Dialogue<JumanjiEvent> {
  const { who, player } = seat;
  const faces: Rescue[] = [];
  let rescue: Rescue | undefined;
  while (!rescue && faces.length < rescueRolls) {
    const face = rollRescueDie(board.dice);
    faces.push(face);
    if (face === card.rescue || face === 'hourglass') rescue = face;
  }
  yield { kind: 'rescue-rolled', who, faces };

  if (rescue) {
    player.move(card.spaces);
    yield { kind: 'saved', who, rescue, position: seat.position };
  } else {
    player.move(-card.spaces);
    player.lives--;
    yield { kind: 'hurt', who, position: seat.position, lives: player.lives };
  }

  if (board.blocked === seat && !seat.isInJungle) {
    board.blocked = undefined;
    yield { kind: 'rhino-left', who };
  }
}
