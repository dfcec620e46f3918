import { checkLineLength, checkVisible, Refusal, refusalOf } from '@parlor/input';

/**
 * What a game wants to know next.
 *
 * @example { kind: 'color', text: 'Colour?', help: '...', choices: ['red'], mayEnd: false }
 */
export interface Question {
  /** Tells a game's questions apart, so that an app need not read the text. */
  readonly kind: string;
  readonly text: string;
  /** A longer explanation, for a player who asks for one. */
  readonly help: string;
  /** Answers worth offering. Others may be accepted too. */
  readonly choices: readonly string[];
  /** Whether input may end here without abandoning a game. */
  readonly mayEnd: boolean;
}

/** What a game makes of a line. Only an accepted line changes the game or uses its dice. */
export type Reply<Event> =
  | { readonly kind: 'refused'; readonly error: string }
  | {
      readonly kind: 'accepted' | 'unchanged';
      readonly events: Iterable<Event>;
      /** The player walks away, as with the circle's QUIT. A save stays where the game stood. */
      readonly isLeaving?: boolean;
    };

/**
 * A game: a line goes in, and what happened comes out, with no I/O.
 *
 * Events are lazy, and each comes out once. Reading `question` or calling `send` first plays the
 * game on to its next question; events that were not pulled by then wait in memory.
 *
 * @example
 * const reply = circle.send('ADD Joe'); // { kind: 'accepted', events: [{ kind: 'added', ... }] }
 * circle.view.names; // ['Joe']
 */
export interface Transducer<Event, View> {
  /** What happens before the first question. */
  start(): Iterable<Event>;
  send(line: string): Reply<Event>;
  /** None once the game is over. */
  readonly question: Question | undefined;
  /** A snapshot of the game as of the last event pulled. */
  readonly view: View;
}

/** Every game's reply to a line that comes after its end. */
export const GAME_OVER: Reply<never> = { kind: 'refused', error: 'The game is over.' };

/** Gives `answer`'s reply to a line, unless the line is too long or `answer` throws a `Refusal`. */
export function replyTo<Event>(line: string, answer: () => Reply<Event>): Reply<Event> {
  try {
    checkLineLength(line);
    return answer();
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'refused', error: error.message };
    throw error;
  }
}

/** Sends what a person has just typed. Unlike an answer in a save, it may not be an invisible name. */
export function sendTyped<Event>(
  game: Transducer<Event, unknown>,
  line: string,
  { newNameIn }: { readonly newNameIn?: (line: string) => string | undefined },
): Reply<Event> {
  const name = game.question?.kind === 'name' ? line : newNameIn?.(line);
  const error = name && refusalOf(() => checkVisible(name));
  return error ? { kind: 'refused', error } : game.send(line);
}
