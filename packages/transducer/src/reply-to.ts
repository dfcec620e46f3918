import { checkLineLength, Refusal } from '@parlor/delimited';
import type { Reply } from './transducer.js';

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
