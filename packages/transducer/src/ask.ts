import type { Question } from './transducer.js';

/** A question that a dialogue is waiting on. */
export class Prompt {
  constructor(
    readonly question: Question,
    /** Takes the answer, or throws a `Refusal`. */
    readonly answer: (line: string) => void,
  ) {}
}

/**
 * A game written as a generator, which yields its events and asks its questions in order.
 *
 * @example
 * function* greet(): Dialogue<string> {
 *   const name = yield* ask({ kind: 'name', text: 'Name?', help: 'Any will do.' }, readName);
 *   yield `Hello, ${name}.`;
 * }
 */
export type Dialogue<Event, Result = void> = Generator<Event | Prompt, Result, void>;

/**
 * Asks until `read` returns instead of throwing a `Refusal`: `const name = yield* ask(...)`.
 * `read` gets the line trimmed, and must change nothing.
 */
export function* ask<Answer>(
  question: Pick<Question, 'kind' | 'text' | 'help'> & Partial<Question>,
  read: (line: string) => Answer,
): Dialogue<never, Answer> {
  let accepted: { answer: Answer } | undefined;
  const prompt = new Prompt({ choices: [], mayEnd: false, ...question }, (line) => {
    accepted = { answer: read(line.trim()) };
  });
  while (!accepted) yield prompt;
  return accepted.answer;
}
