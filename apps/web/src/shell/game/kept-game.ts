import { FileError } from '@parlor/input';
import { readSave, RecordedGame, type Save } from '@parlor/transducer';
import { showNotice } from '../notice.js';
import { Bookmark } from '../shelf/bookmark.js';
import * as shelf from '../shelf/shelf.js';
import { Playback, type Playable } from './playback.js';
import { chooseSeed } from './seed.js';

/** The open game of one kind, how much of it is undone, and its place on the shelf. */
export class KeptGame<Options, Event, View> {
  readonly bookmark: Bookmark;
  /** The game with all of its moves, and the same without those that are undone. */
  #whole: Playback<Options, Event, View>;
  #shown: Playback<Options, Event, View>;
  #undone: number = 0;

  /** `onOtherTab` hears that another tab has played on, or has opened another game. */
  constructor(
    readonly playable: Playable<Options, Event, View>,
    firstOptions: Options,
    onOtherTab: (isAnotherGame: boolean) => void,
  ) {
    this.#whole = this.#shown = this.#blankGame(firstOptions);
    this.bookmark = new Bookmark(playable.id, (id) => {
      const before = this.bookmark.id;
      if (this.#follow(id)) onOtherTab(id !== before);
    });
    shelf.migrate(playable.id);
    this.#follow(this.bookmark.shared);
  }

  get shown(): Playback<Options, Event, View> {
    return this.#shown;
  }

  get undone(): number {
    return this.#undone;
  }

  /** Shows the game without so many of its last moves. */
  rewind(undone: number): void {
    this.#show(this.#whole, undone);
    this.bookmark.write(this.#whole.game.toSave(), this.#label);
  }

  /** Keeps the game as a move has left it. A first move makes a new item, so it replaces nothing. */
  keepMove(playback: Playback<Options, Event, View>, isFirst: boolean): void {
    if (isFirst && this.#undone > 0) this.bookmark.relabel({ undone: 0 });
    this.#show(playback, 0);
    if (isFirst) this.bookmark.turnToNew(playback.game.toSave(), this.#label);
    else this.bookmark.write(playback.game.toSave(), this.#label);
  }

  /** Notes how far the game has been watched, so that opening it again gives nothing away. */
  keepMoment(): void {
    this.bookmark.relabel({ ...this.#label, playedAt: Date.now() });
  }

  begin(options: Options): void {
    this.#putDown();
    this.#show(this.#blankGame(options), 0);
    this.bookmark.turnToBlank(this.#whole.game.toSave());
  }

  /** Opens a save. If the shelf has that very game, it goes on from there. Throws a `FileError`. */
  open(save: Save): void {
    const game = RecordedGame.restore(this.playable, save);
    const text = game.toSave();
    const id = shelf.find(this.playable.id, text) ?? shelf.add(this.playable.id, text);
    shelf.relabel(id, { undone: 0 });
    this.#turnTo(id, new Playback(this.playable, game));
  }

  /** Opens an item of the shelf. Throws a `FileError`. */
  reopen(id: string): void {
    this.#turnTo(id, this.restore(shelf.textOf(id) ?? ''));
  }

  /** A save's game, just after its last answer. Throws a `FileError`. */
  restore(text: string): Playback<Options, Event, View> {
    const save = readSave(new TextEncoder().encode(text), () => {});
    return new Playback(this.playable, RecordedGame.restore(this.playable, save));
  }

  #turnTo(id: string, whole: Playback<Options, Event, View>): void {
    this.#putDown();
    this.#load(id, whole);
    this.bookmark.turnTo(id, { ...this.#label, playedAt: Date.now() });
  }

  /** A game that is left with all of its moves undone gets them back, or it would look lost. */
  #putDown(): void {
    if (this.#undone > 0 && this.#shown.scene.isUntouched) this.bookmark.relabel({ undone: 0 });
  }

  /** Gives whether the item could be opened. */
  #follow(id: string): boolean {
    const text = shelf.textOf(id);
    if (text === undefined) return false;
    try {
      const whole = this.restore(text);
      // A blank game has rolled nothing, so it takes the seed that this tab's address asks for.
      this.#load(id, shelf.isBlank(id) ? this.#blankGame(whole.game.options) : whole);
      this.bookmark.follow(id);
      return true;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      showNotice(shelf.cannotOpen(`The last ${this.playable.id} game`, error));
      return false;
    }
  }

  #load(id: string, whole: Playback<Options, Event, View>): void {
    const { undone = 0, moment = Infinity } = shelf.labelOf(id);
    whole.playTo(moment);
    this.#show(whole, undone);
  }

  #show(whole: Playback<Options, Event, View>, undone: number): void {
    [this.#whole, this.#undone] = [whole, undone];
    this.#shown = undone === 0 ? whole : whole.without(undone);
  }

  /** A game at its first question. */
  #blankGame(options: Options): Playback<Options, Event, View> {
    const playback = Playback.start(this.playable, options, chooseSeed());
    playback.step();
    return playback;
  }

  get #label(): shelf.Label {
    const { summary, unseenAfter } = this.#whole;
    return { ...summary, moment: unseenAfter, undone: this.#undone };
  }
}
