import { Prompt, type Dialogue } from './ask.js';

/** The events between one question and the next. The dialogue runs only as they are pulled. */
export class Stretch<Event> implements Iterable<Event> {
  readonly #dialogue: Dialogue<Event>;
  #ending: { readonly prompt?: Prompt } | undefined;
  #backlog: Iterator<Event> | undefined;

  constructor(dialogue: Dialogue<Event>) {
    this.#dialogue = dialogue;
  }

  [Symbol.iterator](): Iterator<Event> {
    return { next: () => this.#backlog?.next() ?? this.#step() };
  }

  /** Runs on to the next question, if there is one, and keeps the events that nobody pulled. */
  finish(): Prompt | undefined {
    if (!this.#ending) this.#backlog = [...this].values();
    return this.#ending?.prompt;
  }

  #step(): IteratorResult<Event> {
    if (!this.#ending) {
      const { done, value } = this.#dialogue.next();
      if (done) this.#ending = {};
      else if (value instanceof Prompt) this.#ending = { prompt: value };
      else return { done: false, value };
    }
    return { done: true, value: undefined };
  }
}
