import { Refusal } from '@parlor/input';
import type { RecordedGame, Save } from '@parlor/transducer';
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { announce } from '../announcer.js';
import { clearNotice, type Notice } from '../notice.js';
import type { Keeper, Summary, TextFile } from '../shelf/shelf.js';
import { tabSignal } from '../shelf/storage.js';
import { KeptGame } from './kept-game.js';
import { Playback, type Playable, type Scene } from './playback.js';

export const SPEEDS = ['Slow', 'Normal', 'Fast', 'Paused'] as const;
export type Speed = (typeof SPEEDS)[number];

const MOST_ANNOUNCED = 4;

/** What the shell uses of a `CurrentGame`, whichever game it is of. */
export type AnyCurrentGame = Omit<
  CurrentGame<unknown, unknown, unknown>,
  'playable' | 'game' | 'skipTo'
> & {
  readonly game: Pick<RecordedGame<unknown, unknown, unknown>, 'seed' | 'toSave'>;
};

/** A game under way on its page. Each change is drawn, announced, and kept on the shelf. */
export class CurrentGame<Options, Event, View> implements Keeper {
  readonly id: string;
  readonly scene: Signal<Scene<Event, View>>;
  readonly speed: Signal<Speed>;
  /** Why the last answer was refused, if it was. */
  readonly refusal: Signal<string | undefined> = signal();
  /** While another tab was the last to be used, its clock sets the pace, and this tab runs none. */
  readonly isFollowing: Signal<boolean> = signal(false);
  readonly #kept: KeptGame<Options, Event, View>;
  readonly #undone: Signal<number>;

  constructor(
    readonly playable: Playable<Options, Event, View>,
    readonly firstOptions: Options,
  ) {
    this.id = playable.id;
    this.speed = tabSignal(`parlor.${this.id}.speed`, v.picklist(SPEEDS), 'Normal');
    this.#kept = new KeptGame(playable, firstOptions, (isAnotherGame) => {
      this.#draw();
      this.isFollowing.value = true;
      if (isAnotherGame) this.unpause();
    });
    for (const use of ['focus', 'pointerdown', 'keydown'])
      addEventListener(use, () => (this.isFollowing.value = false));
    this.scene = signal(this.#kept.shown.scene);
    this.#undone = signal(this.#kept.undone);
  }

  get game(): RecordedGame<Options, Event, View> {
    void this.scene.value; // so that whoever reads this is drawn again at each change
    return this.#kept.shown.game;
  }

  get canUndo(): boolean {
    return !this.scene.value.isUntouched;
  }

  get canRedo(): boolean {
    return this.#undone.value > 0;
  }

  /** The latest events in words. */
  get log(): string[] {
    const { events, moment } = this.scene.value;
    const gap = moment > events.length ? ['(The earliest events are left out here.)'] : [];
    return [...gap, ...this.#inWords(events)];
  }

  /** Answers the game's question. Gives whether the answer was taken. */
  send(line: string): boolean {
    const { shown } = this.#kept;
    return this.#move(() => (shown.send(line), shown));
  }

  /** Starts the game with the options that a form gives. If they are refused, nothing changes. */
  submit(readForm: () => Options): boolean {
    this.unpause();
    return this.#move(() => Playback.start(this.playable, readForm(), this.game.seed));
  }

  /** Shows the next event. */
  step(): void {
    this.#watch((shown) => shown.step());
  }

  /** Passes over up to `count` events. */
  skip(count: number): void {
    this.#watch((shown) => shown.playTo(this.scene.value.moment + count));
  }

  /** Passes over events, up to the next that `isWanted`. */
  skipTo(isWanted: (event: Event) => boolean): void {
    this.#watch((shown) => shown.step(isWanted));
  }

  undo(): void {
    if (this.canUndo) this.#jump('Undone.', () => this.#kept.rewind(this.#kept.undone + 1));
  }

  /** Takes back the last answer, and gives another. */
  replaceAnswer(line: string): void {
    this.undo();
    this.send(line);
  }

  redo(): void {
    if (this.canRedo) this.#jump('Redone.', () => this.#kept.rewind(this.#kept.undone - 1));
  }

  /** For the start of another game, which would look frozen. */
  unpause(): void {
    if (this.speed.value === 'Paused') this.speed.value = 'Normal';
  }

  /** Starts afresh. The old game stays on the shelf. */
  begin(options: Options): Notice {
    const kept = this.#kept.bookmark.isBlank ? '' : ' The last one is in Your games.';
    this.#changeGame(() => this.#kept.begin(options));
    return { lines: [`A new game has begun.${kept}`], isBrief: true };
  }

  /** Goes on with a save. Throws a `FileError`. */
  open(save: Save): Notice {
    this.#changeGame(() => this.#kept.open(save));
    return { lines: ['The saved game is open.'], isBrief: true };
  }

  reopen(item: string): void {
    this.#changeGame(() => this.#kept.reopen(item));
  }

  leave(item: string): void {
    if (item === this.#kept.bookmark.id) this.begin(this.firstOptions);
  }

  summarize(text: string): Summary {
    const playback = this.#kept.restore(text);
    playback.playTo(Infinity);
    return playback.summary;
  }

  toFile(text: string): TextFile {
    return { name: `${this.id}.jsonl`, text };
  }

  #move(makeMove: () => Playback<Options, Event, View>): boolean {
    const { isUntouched, moment } = this.scene.value;
    try {
      const playback = makeMove();
      const before = playback === this.#kept.shown ? moment : 0;
      playback.step();
      clearNotice();
      this.#kept.keepMove(playback, isUntouched);
      this.#tell(before);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal.value = this.playable.reword?.(error.message) ?? error.message;
      announce([`Error: ${this.refusal.value}`]);
      return false;
    }
  }

  #watch(playOn: (shown: Playback<Options, Event, View>) => void): void {
    playOn(this.#kept.shown);
    this.#kept.keepMoment();
    this.#tell(this.scene.value.moment);
  }

  #changeGame(change: () => void): void {
    this.#jump('', change);
    this.unpause();
  }

  /** Makes a change that is no event of the game, and says where that leaves it. */
  #jump(news: string, change: () => void): void {
    clearNotice();
    change();
    this.#draw();
    announce([`${news} ${this.game.definition.describeView(this.scene.value.view)}`]);
  }

  /** Draws the game, and announces the events since the moment `before`. */
  #tell(before: number): void {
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
    this.scene.value = this.#kept.shown.scene;
    this.#undone.value = this.#kept.undone;
    this.refusal.value = undefined;
  }
}
