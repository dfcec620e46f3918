import { Prompt, type Dialogue } from './ask.js';
import { GAME_OVER, replyTo, type Question, type Reply, type Transducer } from './transducer.js';

/** Makes a transducer of a dialogue. `view` takes a snapshot of the state that it changes. */
export function runDialogue<Event, View>(
  dialogue: Dialogue<Event>,
  view: () => View,
): Transducer<Event, View> {
  const opening = new EventsUntilQuestion(dialogue);
  let current = opening;
  return {
    start: () => opening,
    send(line: string): Reply<Event> {
      const prompt = current.finish();
      if (!prompt) return GAME_OVER;
      return replyTo(line, () => {
        prompt.answer(line);
        current = new EventsUntilQuestion(dialogue);
        return { kind: 'accepted', events: current };
      });
    },
    get question(): Question | undefined {
      return current.finish()?.question;
    },
    get view(): View {
      return view();
    },
  };
}

/** The events between one question and the next. The dialogue runs only as they are pulled. */
class EventsUntilQuestion<Event> implements Iterable<Event> {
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
