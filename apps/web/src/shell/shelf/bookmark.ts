import { FileError } from '@parlor/input';
import { showNotice } from '../notice.js';
import { migrate } from './migrate.js';
import * as shelf from './shelf.js';
import * as storage from './storage.js';

/** Whoever shows the item that a bookmark is at. */
export interface Viewer {
  /** In a sentence: "the circle game". */
  readonly what: string;
  /** Shows an item that this tab starts with, or that another has changed. Throws a `FileError`. */
  load(id: string, text: string): void;
  /** Hears that another tab has changed only the open item's label. */
  onLabel?(): void;
}

/** Which item of one kind is open. It writes to that item, and every tab turns to the same one. */
export class Bookmark {
  #id: string;
  /** The item as this tab last read or wrote it. */
  #seen: { readonly text?: string; readonly undone?: number } = {};
  #isUnshared: boolean = false;
  readonly #key: string;

  constructor(
    readonly kind: string,
    readonly viewer: Viewer,
  ) {
    this.#key = `parlor.open.${kind}`;
    this.#id = shelf.blankOf(kind);
  }

  get id(): string {
    return this.#id;
  }

  get isBlank(): boolean {
    return shelf.isBlank(this.#id);
  }

  /** Whether another tab has changed the item's moves, and this one has not yet heard. */
  get isStale(): boolean {
    const { text, undone } = this.#read();
    return text !== this.#seen.text || undone !== this.#seen.undone;
  }

  /** Loads the item that was last open, and from then on follows the other tabs. */
  start(): void {
    const migrated = migrate(this.kind);
    this.#load(migrated ?? this.#sharedId());
    if (migrated === this.#id) this.turnTo(migrated);

    addEventListener('storage', ({ key }) => {
      if (key === shelf.labelKey(this.#id) && !this.isStale) this.viewer.onLabel?.();
      if (key !== this.#key) return;
      const before = this.#id;
      this.#load(this.#sharedId());
      if (this.#id === before) return;
      const isListed = shelf.items().some(({ id, label }) => id === before && !label.isDeleted);
      const where = isListed ? ' What you had is in Your games.' : '';
      showNotice({ lines: [`Another tab has changed ${this.viewer.what}.${where}`] });
    });
    storage.unstored.subscribe(() => this.#isUnshared && this.#share());
  }

  /** Turns every tab to an item, and brings it back if it was deleted. */
  turnTo(id: string, label: shelf.Label = {}): void {
    this.#id = id;
    if (!this.isBlank) shelf.relabel(id, { ...label, isDeleted: undefined });
    this.#seen = this.#read();
    this.#share();
  }

  turnToBlank(text: string): void {
    shelf.rewriteBlank(this.kind, text);
    this.turnTo(shelf.blankOf(this.kind));
  }

  /** Changes the open item. It makes a new one if asked to, or if another tab's change would be lost. */
  write(text: string, label: shelf.Label, isNew: boolean = false): void {
    const hasClashed = !isNew && !this.isBlank && this.isStale;
    let id = this.#id;
    if (isNew || this.isBlank || hasClashed) id = shelf.add(this.kind, text);
    else if (text !== this.#seen.text) id = shelf.rewrite(id, text);
    this.turnTo(id, { ...label, playedAt: Date.now() });
    if (hasClashed)
      showNotice({
        lines: [`Another tab changed ${this.viewer.what} too. Your games has both versions.`],
      });
  }

  /** Changes the open item's label, unless that is another tab's by now. */
  relabel(label: shelf.Label): void {
    if (!this.isBlank && !this.isStale) shelf.relabel(this.#id, label);
  }

  #read(): { text?: string; undone?: number } {
    return { text: shelf.textOf(this.#id), undone: shelf.labelOf(this.#id).undone ?? 0 };
  }

  /** Tells the other tabs, or waits until the item is stored. They hear only of a change, hence the number. */
  #share(): void {
    this.#isUnshared = false;
    const isShared =
      shelf.isStored(this.#id) && storage.tryToWrite(this.#key, `${this.#id} ${Math.random()}`);
    this.#isUnshared = !isShared;
  }

  /** The item that any tab last turned to. If storage had no room to note that, it is the latest. */
  #sharedId(): string {
    const id =
      storage.read(this.#key)?.split(' ')[0] ??
      shelf.items().find(({ kind }) => kind === this.kind)?.id;
    return id && !shelf.labelOf(id).isDeleted ? id : shelf.blankOf(this.kind);
  }

  #load(id: string): void {
    const text = shelf.textOf(id);
    if (text === undefined) return;
    try {
      this.viewer.load(id, text);
      this.#id = id;
      [this.#seen, this.#isUnshared] = [this.#read(), false];
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const lines = [
        `Error: Cannot open ${this.viewer.what}: ${error.message}`,
        'Your games still has the file.',
      ];
      showNotice({ isError: true, lines });
    }
  }
}
