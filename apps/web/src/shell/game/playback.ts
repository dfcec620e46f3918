import { Refusal } from '@parlor/input';
import {
  RecordedGame,
  sendTyped,
  type Question,
  type Reply,
  type VersionedGame,
} from '@parlor/transducer';

const EVENTS_KEPT = 200;

/** A game, and how this app puts it before its players. */
export interface Playable<Options, Event, View> extends VersionedGame<Options, Event, View> {
  /** For how many milliseconds an event stays before the next. Without this, none does. */
  readonly pauseAfter?: (event: Event, view: () => View) => number;
  /** Whether an event is too small for a screen reader to say at speed. */
  readonly isMinor?: (event: Event) => boolean;
  /** Whether an event has a place on the page. Without this, all have. */
  readonly isShown?: (event: Event) => boolean;
  /** If a form has set a game up: its options without what the form gave, for Undo to go back to. */
  readonly beforeForm?: (options: Options) => Options | undefined;
}

/** All that fixes a game. Its definition may be an earlier rules version than the playable's. */
type GameRecord<Options, Event, View> = Pick<
  RecordedGame<Options, Event, View>,
  'definition' | 'options' | 'seed' | 'answers'
>;

/** What there is to draw at one moment. */
export interface Scene<Event, View> {
  readonly view: View;
  /** The latest events, oldest first. */
  readonly events: readonly Event[];
  /** How many events there have been. It tells one moment from the next. */
  readonly moment: number;
  /** Whether nothing has been chosen yet, so that there is nothing to undo or to keep. */
  readonly isUntouched: boolean;
  /** While events remain to be shown: the milliseconds until the next. */
  readonly pause?: number;
  /** What the game asks, once no events remain. */
  readonly question?: Question;
}

/** A game that is shown one event at a time. It has no clock, and goes on when it is told to. */
export class Playback<Options, Event, View> {
  readonly game: RecordedGame<Options, Event, View>;
  readonly #playable: Playable<Options, Event, View>;
  readonly #events: Event[] = [];
  #unseen: Iterator<Event> | undefined;
  #moment: number = 0;

  /** Stands just after the record's last answer. Throws a `Refusal` for one that is no move. */
  constructor(playable: Playable<Options, Event, View>, record: GameRecord<Options, Event, View>) {
    this.#playable = playable;
    this.game = new RecordedGame(record.definition, record.options, record.seed);
    this.#unseen = this.game.start()[Symbol.iterator]();
    for (const answer of record.answers) {
      this.playTo(Infinity);
      this.#follow(this.game.send(answer));
    }
  }

  get scene(): Scene<Event, View> {
    const { view, answers, options } = this.game;
    const events = this.#events.slice(-EVENTS_KEPT);
    // Reading the question would play on to it, past the events that are still to be shown.
    const next = this.#unseen ? { pause: this.#pause() } : { question: this.game.question };
    const isUntouched = answers.length === 0 && !this.#playable.beforeForm?.(options);
    return { view, events, moment: this.#moment, isUntouched, ...next };
  }

  /** The game before the player's last move: an answer, or with none left, the form. */
  undone(): Playback<Options, Event, View> {
    const { definition, options, seed, answers } = this.game;
    const beforeForm = answers.length === 0 && this.#playable.beforeForm?.(options);
    const earlier = { options: beforeForm || options, answers: answers.slice(0, -1) };
    return new Playback(this.#playable, { definition, seed, ...earlier });
  }

  /** Answers the question that comes next. Throws a `Refusal`. */
  send(line: string): void {
    this.playTo(Infinity);
    this.#follow(sendTyped(this.game, line, this.#playable));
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

  #follow(reply: Reply<Event>): void {
    if (reply.kind === 'refused') throw new Refusal(reply.error);
    this.#unseen = reply.events[Symbol.iterator]();
  }

  #keep(event: Event): void {
    if (this.#playable.isShown?.(event) === false) return;
    this.#moment++;
    if (this.#events.push(event) > 2 * EVENTS_KEPT) this.#events.splice(0, EVENTS_KEPT);
  }

  #pause(): number {
    const latest = this.#events.at(-1);
    return (latest && this.#playable.pauseAfter?.(latest, () => this.game.view)) ?? 0;
  }
}
