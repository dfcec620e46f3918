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

  /** `onOtherTab` hears that what is shown has been changed by another tab. */
  constructor(
    readonly playable: Playable<Options, Event, View>,
    firstOptions: Options,
    onOtherTab: (isAnotherGame: boolean) => void,
  ) {
    let hasStarted = false;
    this.#whole = this.#shown = this.#blankGame(firstOptions);
    this.bookmark = new Bookmark(playable.id, {
      what: `the ${playable.id} game`,
      load: (id, text): void => {
        const whole = this.restore(text);
        // A blank game has rolled nothing, so it takes the seed that this tab's address asks for.
        this.#load(id, shelf.isBlank(id) ? this.#blankGame(whole.game.options) : whole);
        if (hasStarted) onOtherTab(id !== this.bookmark.id);
      },
      onLabel: (): void => {
        this.#catchUp();
        onOtherTab(false);
      },
    });
    this.bookmark.start();
    hasStarted = true;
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
    const text = playback.game.toSave();
    const wasAllUndone = isFirst && this.#undone > 0;
    const isNew = isFirst && !(wasAllUndone && text === this.#whole.game.toSave());
    if (isNew && wasAllUndone) {
      this.bookmark.relabel({ undone: 0 });
      showNotice({
        lines: ['This is a new game. The undone one is in Your games.'],
        isBrief: true,
      });
    }
    this.#show(playback, 0);
    this.bookmark.write(text, this.#label, isNew);
  }

  /** Notes how far the game has been watched, so that opening it again gives nothing away. */
  keepMoment(): void {
    this.#catchUp();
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
    const id = shelf.findOrAdd(this.playable.id, game.toSave());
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

  /** Plays on to where another tab has watched, if that is further. */
  #catchUp(): void {
    const { id, isBlank, isStale } = this.bookmark;
    if (!isBlank && !isStale) this.#whole.playTo(shelf.labelOf(id).moment ?? Infinity);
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
