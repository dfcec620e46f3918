import { readYesOrNo } from '@parlor/input';
import { ask, type Dialogue } from '@parlor/transducer';
import type { JumanjiEvent } from '../rules/events.js';
import type { SeatOptions } from '../rules/seat.js';
import { askForSeats } from './seating.js';

/** Plays one game among some seats. */
type PlayGame = (seats: readonly SeatOptions[]) => Dialogue<JumanjiEvent>;

/** Asks who plays, unless that is `given`. The same players play as many games as they like. */
export function* playGames(
  playGame: PlayGame,
  given?: readonly SeatOptions[],
): Dialogue<JumanjiEvent> {
  if (!given) yield { kind: 'opened' };
  const seats = given ?? (yield* askForSeats());
  do yield* playGame(seats);
  while (yield* askToPlayAgain());
}

function askToPlayAgain(): Dialogue<never, boolean> {
  const question = {
    kind: 'play-again',
    text: '\nPlay again? (y/n) [n]:',
    help: 'Type y for another game with the same players, on new paths.',
    choices: ['yes', 'no'],
    mayEnd: true,
  };
  return ask(question, (line) => readYesOrNo(line || 'n'));
}
