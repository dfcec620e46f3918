import { Refusal } from '@parlor/delimited';
import type { Save } from '@parlor/transducer';
import { signal, type Signal } from '@preact/signals';
import { announce } from './announcer.js';
import { KeptGame, restore } from './kept-game.js';
import { clearNotice, type Notice } from './notice.js';
import { Playback, type GameRecord, type Playable, type Scene } from './playback.js';
import { chooseSeed } from './seed.js';

const MOST_ANNOUNCED = 4;

/** A game under way on its page. Each change is drawn, announced, and kept for a reload. */
export class Sitting<Options, Event, View> {
  readonly scene: Signal<Scene<Event, View>>;
  /** Why the last answer was refused, if it was. */
  readonly refusal: Signal<string | undefined> = signal();
  readonly #kept: KeptGame<Options, Event, View>;
  #playback: Playback<Options, Event, View>;
  /** The last game that a new one or a save took the place of. */
  #putAside: Playback<Options, Event, View> | undefined;

  constructor(
    readonly playable: Playable<Options, Event, View>,
    firstOptions: Options,
  ) {
    this.#kept = new KeptGame(playable);
    this.#playback = this.#kept.load() ?? this.#newGame(firstOptions, chooseSeed());
    this.scene = signal(this.#playback.scene);
    this.#kept.onChangeElsewhere(() => {
      this.#playback = this.#kept.load() ?? this.#playback;
      this.#draw();
    });
  }

  get game(): Playback<Options, Event, View>['game'] {
    return this.#playback.game;
  }

  get canUndo(): boolean {
    return this.game.answers.length > 0 || this.#putAside !== undefined;
  }

  /** The latest events in words. */
  get log(): string[] {
    return this.#inWords(this.scene.value.events);
  }

  /** Answers the game's question. Gives whether the answer was taken. */
  send(line: string): boolean {
    return this.#attempt(() => this.#playback.send(line));
  }

  /** Plays a whole record, as a form gives it. If any answer is refused, nothing changes. */
  play(record: GameRecord<Options>): boolean {
    return this.#attempt(() => (this.#playback = new Playback(this.playable, record)));
  }

  /** Shows the next event. */
  step(): void {
    this.#tell(() => this.#playback.step());
  }

  /** Passes over up to `count` events. */
  skip(count: number): void {
    this.#tell(() => this.#playback.playTo(this.scene.value.moment + count));
  }

  /** Takes back the last move, or with none left, the change of game before it. */
  undo(): void {
    if (this.game.answers.length === 0) return this.#bringBack();
    const earlier = new Playback(this.playable, this.#playback.undone);
    earlier.playTo(Infinity);
    this.#switchTo(earlier);
    announce([`Undone. ${this.playable.describeView(this.scene.value.view)}`]);
  }

  /** Starts afresh. The notice offers the old game back. */
  begin(options: Options, seed: number = chooseSeed()): Notice {
    return this.#replaceWith(this.#newGame(options, seed), 'A new game has begun.');
  }

  /** Goes on with a save. The notice offers the old game back. Throws a `FileError`. */
  open(save: Save): Notice {
    const playback = restore(this.playable, save);
    playback.playTo(Infinity);
    return this.#replaceWith(playback, 'The saved game is open.');
  }

  #newGame(options: Options, seed: number): Playback<Options, Event, View> {
    const playback = new Playback(this.playable, { options, seed, answers: [] });
    playback.step();
    return playback;
  }

  #replaceWith(playback: Playback<Options, Event, View>, news: string): Notice {
    const isUntouched = this.game.answers.length === 0 && this.scene.value.question !== undefined;
    if (!isUntouched) this.#putAside = this.#playback;
    this.#switchTo(playback);
    const offer = { label: 'Bring back the last game', take: (): void => this.#bringBack() };
    return { lines: [news], offer: this.#putAside && offer };
  }

  #bringBack(): void {
    this.#switchTo(this.#putAside ?? this.#playback);
    this.#putAside = undefined;
    announce(['The last game is back.']);
  }

  #switchTo(playback: Playback<Options, Event, View>): void {
    this.#playback = playback;
    this.#keep();
    this.#draw();
  }

  #attempt(change: () => void): boolean {
    try {
      change();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal.value = error.message;
      announce([`Error: ${error.message}`]);
      return false;
    }
    this.#keep();
    this.step();
    return true;
  }

  #keep(): void {
    clearNotice();
    this.#kept.keep(this.#playback);
  }

  #tell(playOn: () => void): void {
    const before = this.scene.value.moment;
    playOn();
    this.#draw();
    const { events, moment } = this.scene.value;
    const news = moment > before ? events.slice(before - moment) : [];
    announce(this.#inWords(news).slice(-MOST_ANNOUNCED));
  }

  #inWords(events: readonly Event[]): string[] {
    return events.map((event) => this.playable.describe(event).trim()).filter(Boolean);
  }

  #draw(): void {
    const { scene } = this.#playback;
    this.scene.value = scene;
    this.refusal.value = undefined;
    this.#kept.keepMoment(scene.pause === undefined ? Infinity : scene.moment);
  }
}
