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
  /** What this tab last wrote, until another tab has knowingly written over it. */
  #written?: { readonly id: string; readonly text: string; readonly label: shelf.Label };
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

    addEventListener('storage', ({ key, newValue }) => {
      if (key === shelf.labelKey(this.#id) && !this.isStale) this.viewer.onLabel?.();
      if (key !== this.#key) return;
      const before = this.#id;
      this.#load(this.#sharedId());
      if (this.#keepIfOverwritten(newValue ?? '')) return this.#tellOfClash();
      if (this.#id === before) return;
      const isListed = shelf.items().some(({ id, label }) => id === before && !label.isDeleted);
      const where = isListed ? ' What you had is in Your games.' : '';
      showNotice({ lines: [`Another tab has changed ${this.viewer.what}.${where}`] });
    });
    storage.unstored.subscribe(() => this.#isUnshared && this.#share());
  }

  /** Turns every tab to an item, and brings it back if it was deleted. `replaced` is its text before a change. */
  turnTo(id: string, label: shelf.Label = {}, replaced?: string): void {
    this.#id = id;
    if (!this.isBlank) shelf.relabel(id, { ...label, isDeleted: undefined });
    this.#seen = this.#read();
    this.#share(replaced);
  }

  turnToBlank(text: string): void {
    shelf.rewriteBlank(this.kind, text);
    this.turnTo(shelf.blankOf(this.kind));
  }

  /** Changes the open item. It makes a new one if asked to, or if another tab's change would be lost. */
  write(text: string, label: shelf.Label, isNew: boolean = false): void {
    const hasClashed = !isNew && !this.isBlank && this.isStale;
    const replaced = this.#seen.text;
    let id = this.#id;
    if (isNew || this.isBlank || hasClashed) id = shelf.add(this.kind, text);
    else if (text !== this.#seen.text) id = shelf.rewrite(id, text);
    const isRewritten = id === this.#id && text !== replaced;
    if (isRewritten || id !== this.#id) this.#written = { id, text, label };
    this.turnTo(id, { ...label, playedAt: Date.now() }, isRewritten ? replaced : undefined);
    if (hasClashed) this.#tellOfClash();
  }

  /** Changes the open item's label, unless that is another tab's by now. */
  relabel(label: shelf.Label): void {
    if (!this.isBlank && !this.isStale) shelf.relabel(this.#id, label);
  }

  /**
   * Each tab reads its own copy of storage, which lags. So two can change an item in one instant,
   * and neither sees the other. The one whose text is gone when it hears of that shelves it again.
   */
  #keepIfOverwritten(news: string): boolean {
    const [id, , replaced] = news.split(' ');
    const written = this.#written;
    if (!written || written.id !== id || !replaced || shelf.textOf(id) === written.text)
      return false;
    this.#written = undefined;
    if (replaced === checksumOf(written.text)) return false;
    shelf.keep(this.kind, written.text, written.label);
    return true;
  }

  #tellOfClash(): void {
    showNotice({
      lines: [`Another tab changed ${this.viewer.what} too. Your games has both versions.`],
    });
  }

  #read(): { text?: string; undone?: number } {
    return { text: shelf.textOf(this.#id), undone: shelf.labelOf(this.#id).undone ?? 0 };
  }

  /** Tells the other tabs, or waits until the item is stored. They hear only of a change, hence the number. */
  #share(replaced?: string): void {
    this.#isUnshared = false;
    const news = [this.#id, Math.random(), ...(replaced ? [checksumOf(replaced)] : [])];
    const isShared = shelf.isStored(this.#id) && storage.tryToWrite(this.#key, news.join(' '));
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

/** Tells one text of an item from the next. */
function checksumOf(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return String(sum);
}
