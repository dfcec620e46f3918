import { Refusal } from '@parlor/delimited';
import { RecordedGame, type GameDefinition, type Question } from '@parlor/transducer';

const EVENTS_KEPT = 200;

/** A game, and how this app puts it before its players. */
export interface Playable<Options, Event, View> extends GameDefinition<Options, Event, View> {
  /** For how many milliseconds an event stays before the next. Without this, none does. */
  readonly pauseAfter?: (event: Event, view: () => View) => number;
  /** Whether an event is too small for a screen reader to say at speed. */
  readonly isMinor?: (event: Event) => boolean;
  /** The kinds of question that a form answers in one go, after the question that opens it. */
  readonly formQuestions?: readonly string[];
}

/** One answer of a form. The label says where it is, should it be refused. */
export interface Field {
  readonly label: string;
  readonly line: string;
}

/** All that fixes a game. */
interface GameRecord<Options> {
  readonly options: Options;
  readonly seed: number;
  readonly answers: readonly string[];
}

/** What there is to draw at one moment. */
export interface Scene<Event, View> {
  readonly view: View;
  /** The latest events, oldest first. */
  readonly events: readonly Event[];
  /** How many events there have been. It tells one moment from the next. */
  readonly moment: number;
  /** While events remain to be shown: the milliseconds until the next. */
  readonly pause?: number;
  /** What the game asks, once no events remain. */
  readonly question?: Question;
}

/** A game that is shown one event at a time. It has no clock, and goes on when it is told to. */
export class Playback<Options, Event, View> {
  readonly game: RecordedGame<Options, Event, View>;
  readonly #playable: Playable<Options, Event, View>;
  /** The kind of question that each answer was given to. */
  readonly #asked: (string | undefined)[] = [];
  readonly #events: Event[] = [];
  #unseen: Iterator<Event> | undefined;
  #moment: number = 0;

  /** Stands just after the record's last answer. Throws a `Refusal` for one that is no move. */
  constructor(playable: Playable<Options, Event, View>, record: GameRecord<Options>) {
    this.#playable = playable;
    this.game = new RecordedGame(playable, record.options, record.seed);
    this.#unseen = this.game.start()[Symbol.iterator]();
    for (const answer of record.answers) this.send(answer);
  }

  get scene(): Scene<Event, View> {
    const [view, events] = [this.game.view, this.#events.slice(-EVENTS_KEPT)];
    // Reading the question would play on to it, past the events that are still to be shown.
    const next = this.#unseen ? { pause: this.#pause() } : { question: this.game.question };
    return { view, events, moment: this.#moment, ...next };
  }

  /** The record before the player's last move: one answer, or all that a form gave. */
  get undone(): GameRecord<Options> {
    const isInForm = (kind?: string): boolean =>
      this.#playable.formQuestions?.some((other) => other === kind) ?? false;
    // A save from a terminal can stop within the form's questions, which are then asked one by one.
    const isStepwise = !this.#unseen && isInForm(this.game.question?.kind);
    const kept = isStepwise ? -1 : this.#asked.findLastIndex((kind) => !isInForm(kind));
    const { options, seed, answers } = this.game;
    return { options, seed, answers: answers.slice(0, kept) };
  }

  /** Answers the question that comes next. Throws a `Refusal`. */
  send(line: string): void {
    this.playTo(Infinity);
    const asked = this.game.question?.kind;
    const reply = this.game.send(line);
    if (reply.kind === 'refused') throw new Refusal(reply.error);
    if (this.#asked.length < this.game.answers.length) this.#asked.push(asked);
    this.#unseen = reply.events[Symbol.iterator]();
  }

  /** Sends each of a form's answers. Throws a `Refusal` that names the field. */
  fillIn(fields: readonly Field[]): void {
    for (const { label, line } of fields) {
      try {
        this.send(line);
      } catch (error) {
        throw error instanceof Refusal ? new Refusal(`${label}: ${error.message}`) : error;
      }
    }
  }

  /** Plays on to the next event that is worth a pause, or to the next question. */
  step(): void {
    do this.playTo(this.#moment + 1);
    while (this.#unseen && this.#pause() === 0);
  }

  /** Plays on until there have been so many events, or to the next question. */
  playTo(moment: number): void {
    while (this.#unseen && this.#moment < moment) {
      const next = this.#unseen.next();
      if (next.done) this.#unseen = undefined;
      else this.#keep(next.value);
    }
  }

  #keep(event: Event): void {
    this.#moment++;
    if (this.#events.push(event) > 2 * EVENTS_KEPT) this.#events.splice(0, EVENTS_KEPT);
  }

  #pause(): number {
    const latest = this.#events.at(-1);
    return (latest && this.#playable.pauseAfter?.(latest, () => this.game.view)) ?? 0;
  }
}
