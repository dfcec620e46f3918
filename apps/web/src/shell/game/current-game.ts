import { FileError, Refusal } from '@parlor/input';
import type { RecordedGame, Save } from '@parlor/transducer';
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { announce } from '../announcer.js';
import { clearNotice, showNotice, type Notice } from '../notice.js';
import { tabSignal } from '../stored.js';
import { KeptGames, restore } from './kept-games.js';
import { Playback, type Playable, type Scene } from './playback.js';
import { chooseSeed } from './seed.js';

export const SPEEDS = ['Slow', 'Normal', 'Fast', 'Paused'] as const;
export type Speed = (typeof SPEEDS)[number];

const MOST_ANNOUNCED = 4;

/** What the shell uses of a `CurrentGame`, whichever game it is of. */
export type AnyCurrentGame = Omit<CurrentGame<unknown, unknown, unknown>, 'playable' | 'game'> & {
  readonly game: Pick<RecordedGame<unknown, unknown, unknown>, 'seed' | 'toSave'>;
};

/** A game under way on its page. Each change is drawn, announced, and kept for a reload. */
export class CurrentGame<Options, Event, View> {
  readonly id: string;
  readonly scene: Signal<Scene<Event, View>>;
  readonly speed: Signal<Speed>;
  /** Why the last answer was refused, if it was. */
  readonly refusal: Signal<string | undefined> = signal();
  readonly #kept: KeptGames<Options, Event, View>;
  #playback: Playback<Options, Event, View>;

  constructor(
    readonly playable: Playable<Options, Event, View>,
    firstOptions: Options,
  ) {
    this.id = playable.id;
    this.speed = tabSignal(`parlor.${this.id}.speed`, v.picklist(SPEEDS), 'Normal');
    this.#kept = new KeptGames(playable);
    this.#playback = this.#kept.load() ?? this.#blankGame(firstOptions);
    this.scene = signal(this.#playback.scene);
    this.#kept.follow((playback) => {
      playback.playTo(Infinity);
      this.#playback = playback;
      this.#draw();
    });
  }

  get game(): RecordedGame<Options, Event, View> {
    return this.#playback.game;
  }

  get hasEarlierGame(): boolean {
    return this.#kept.hasEarlier;
  }

  get canUndo(): boolean {
    return !this.scene.value.isUntouched || this.hasEarlierGame;
  }

  /** The latest events in words. */
  get log(): string[] {
    return this.#inWords(this.scene.value.events);
  }

  /** Answers the game's question. Gives whether the answer was taken. */
  send(line: string): boolean {
    return this.#attempt(() => this.#playback.send(line));
  }

  /** Starts the game with the options that a form gives. If they are refused, nothing changes. */
  submit(readForm: () => Options): boolean {
    return this.#attempt(() => (this.#playback = this.#newGame(readForm(), this.game.seed)));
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
    if (this.scene.value.isUntouched) this.bringBack();
    else this.#jumpTo(this.#playback.undone(), 'Undone.');
  }

  /** Starts afresh, and puts the old game aside. */
  begin(options: Options): Notice {
    this.#kept.putAside(this.#playback);
    this.#switchTo(this.#blankGame(options));
    return this.#offeringLastGame('A new game has begun.');
  }

  /** Goes on with a save, and puts the old game aside. Throws a `FileError`. */
  open(save: Save): Notice {
    const playback = restore(this.playable, save);
    this.#kept.putAside(this.#playback);
    this.#jumpTo(playback, '');
    return this.#offeringLastGame('The saved game is open.');
  }

  bringBack(): void {
    try {
      this.#jumpTo(this.#kept.swapForEarlier(this.#playback), 'An earlier game is back.');
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      showNotice({ isError: true, lines: [`Error: That game cannot be opened: ${error.message}`] });
    }
  }

  #newGame(options: Options, seed: number): Playback<Options, Event, View> {
    return new Playback(this.playable, { definition: this.playable, options, seed, answers: [] });
  }

  /** A game at its first question. */
  #blankGame(options: Options): Playback<Options, Event, View> {
    const playback = this.#newGame(options, chooseSeed());
    playback.step();
    return playback;
  }

  #offeringLastGame(news: string): Notice {
    const offer = { label: 'Bring back the last game', take: (): void => this.bringBack() };
    return { lines: [news], offers: this.hasEarlierGame ? [offer] : [] };
  }

  /** Shows a game where its answers leave it, and says where that is. */
  #jumpTo(playback: Playback<Options, Event, View>, news: string): void {
    playback.playTo(Infinity);
    this.#switchTo(playback);
    announce([`${news} ${this.game.definition.describeView(this.scene.value.view)}`]);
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
    // Speech is slower than the events at any other speed.
    const spoken = news.filter(
      (event) => this.speed.value === 'Slow' || !this.playable.isMinor?.(event),
    );
    announce(this.#inWords(spoken).slice(-MOST_ANNOUNCED));
  }

  #inWords(events: readonly Event[]): string[] {
    return events.map((event) => this.game.definition.describe(event).trim()).filter(Boolean);
  }

  #draw(): void {
    const { scene } = this.#playback;
    this.scene.value = scene;
    this.refusal.value = undefined;
    this.#kept.moment.value = scene.pause === undefined ? 0 : scene.moment;
  }
}
