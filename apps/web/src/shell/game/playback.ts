import { Refusal } from '@parlor/input';
import {
  RecordedGame,
  sendTyped,
  type Question,
  type Reply,
  type VersionedGame,
} from '@parlor/transducer';
import type { Summary } from '../shelf/shelf.js';

const EVENTS_KEPT = 1000;

/** A game, and how this app puts it before its players. */
export interface Playable<Options, Event, View> extends VersionedGame<Options, Event, View> {
  /** For how many milliseconds an event stays before the next. Without this, none does. */
  readonly pauseAfter?: (event: Event, view: () => View) => number;
  /** Whether an event is too small for a screen reader to say at speed. */
  readonly isMinor?: (event: Event) => boolean;
  /** Whether an event has a place on the page. Without this, all have. */
  readonly isShown?: (event: Event) => boolean;
  /** Whether an event is kept among the scene's `milestones`, however long the game gets. */
  readonly isMilestone?: (event: Event) => boolean;
  /** The game's line in Your games. Without this, it is `describeView`. */
  readonly summarize?: (view: View) => Summary;
  /** Puts a refusal that speaks of typed commands in terms of the page. */
  readonly reword?: (refusal: string) => string;
  /** The kinds of question that a form takes the place of. A run of them is undone as one move. */
  readonly setUpQuestions?: readonly string[];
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
  readonly milestones: readonly Event[];
  /** How many events there have been. It tells one moment from the next. */
  readonly moment: number;
  /** How many of those have come since the last answer. */
  readonly sinceAnswer: number;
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
  readonly #milestones: Event[] = [];
  #unseen: Iterator<Event> | undefined;
  #moment: number = 0;
  #answeredAt: number = 0;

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

  /** A new game, before its first event. Throws a `Refusal` for bad options. */
  static start<Options, Event, View>(
    playable: Playable<Options, Event, View>,
    options: Options,
    seed: number,
  ): Playback<Options, Event, View> {
    return new Playback(playable, { definition: playable, options, seed, answers: [] });
  }

  get scene(): Scene<Event, View> {
    const { view, answers, options } = this.game;
    const events = this.#events.slice(-EVENTS_KEPT);
    // Reading the question would play on to it, past the events that are still to be shown.
    const next = this.#unseen ? { pause: this.#pause() } : { question: this.game.question };
    const isUntouched = answers.length === 0 && !this.#playable.beforeForm?.(options);
    return {
      view,
      events,
      milestones: this.#milestones,
      moment: this.#moment,
      sinceAnswer: this.#moment - this.#answeredAt,
      isUntouched,
      ...next,
    };
  }

  /** How the game stands as far as it has been shown. */
  get summary(): Summary {
    const { view, definition } = this.game;
    return (
      this.#playable.summarize?.(view) ?? { players: '', state: definition.describeView(view) }
    );
  }

  /** The moment, if events may remain to be shown after it. */
  get unseenAfter(): number | undefined {
    return this.#unseen && this.#moment;
  }

  /** The game before the player's last `count` moves, where the form is the move before any answer. */
  without(count: number): Playback<Options, Event, View> {
    const { definition, options, seed, answers } = this.game;
    const starts = this.#moveStarts();
    const left = starts.length - count;
    const playback = new Playback(this.#playable, {
      definition,
      options: (left < 0 && this.#playable.beforeForm?.(options)) || options,
      seed,
      answers: answers.slice(0, starts[Math.max(left, 0)]),
    });
    playback.playTo(Infinity);
    return playback;
  }

  /** Answers the question that comes next. Throws a `Refusal`. */
  send(line: string): void {
    this.playTo(Infinity);
    this.#follow(sendTyped(this.game, line, this.#playable));
  }

  /** Plays on to the next event that `isWanted`, or else is worth a pause, or to the next question. */
  step(isWanted: (event: Event) => boolean = (): boolean => this.#pause() > 0): void {
    do this.playTo(this.#moment + 1);
    while (this.#unseen && !isWanted(this.#events.at(-1) as Event));
  }

  /** Plays on until there have been so many events, or to the next question. */
  playTo(moment: number): void {
    while (this.#unseen && this.#moment < moment) {
      const next = this.#unseen.next();
      if (next.done) this.#unseen = undefined;
      else this.#keep(next.value);
    }
  }

  /** The index of each answer that begins a move. */
  #moveStarts(): number[] {
    const { setUpQuestions } = this.#playable;
    if (!setUpQuestions) return [...this.game.answers.keys()];
    const [, ...isSetUp] = Array.from(this.game.history(), ({ question }) =>
      setUpQuestions.includes(question?.kind ?? ''),
    );
    return [...isSetUp.keys()].filter((at) => !(isSetUp[at] && isSetUp[at - 1]));
  }

  #follow(reply: Reply<Event>): void {
    if (reply.kind === 'refused') throw new Refusal(reply.error);
    this.#unseen = reply.events[Symbol.iterator]();
    this.#answeredAt = this.#moment;
  }

  #keep(event: Event): void {
    if (this.#playable.isShown?.(event) === false) return;
    this.#moment++;
    if (this.#playable.isMilestone?.(event)) this.#milestones.push(event);
    if (this.#events.push(event) > 2 * EVENTS_KEPT) this.#events.splice(0, EVENTS_KEPT);
  }

  #pause(): number {
    const latest = this.#events.at(-1);
    return (latest && this.#playable.pauseAfter?.(latest, () => this.game.view)) ?? 0;
  }
}
