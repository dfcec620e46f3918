import * as shelf from './shelf.js';
import * as storage from './storage.js';

/** Which item of one kind is open. It writes to that item, and every tab turns to the same one. */
export class Bookmark {
  #id: string;
  /** The item's text as this tab last read or wrote it. */
  #seen: string | undefined;
  readonly #key: string;

  /** `onChange` hears that another tab has changed the open item, or has turned to another. */
  constructor(
    readonly kind: string,
    onChange: (id: string) => void,
  ) {
    this.#key = `parlor.open.${kind}`;
    this.#id = shelf.blankOf(kind);
    addEventListener('storage', ({ key }) => {
      if (key === this.#key) onChange(this.shared);
    });
  }

  get id(): string {
    return this.#id;
  }

  get isBlank(): boolean {
    return shelf.isBlank(this.#id);
  }

  /** The id that any tab last turned to. Storage 1 had no bookmark, and one item of each kind. */
  get shared(): string {
    const [id = this.kind] = storage.read(this.#key)?.split(' ') ?? [];
    return shelf.labelOf(id).isDeleted ? shelf.blankOf(this.kind) : id;
  }

  /** Turns to an item in this tab alone. */
  follow(id: string): void {
    [this.#id, this.#seen] = [id, shelf.textOf(id)];
  }

  /** Turns every tab to an item, and brings it back if it was deleted. */
  turnTo(id: string, label: shelf.Label = {}): void {
    this.follow(id);
    if (!this.isBlank) shelf.relabel(id, { ...label, isDeleted: undefined });
    // The number makes each write a change, as the other tabs hear of nothing less.
    if (shelf.isStored(id)) storage.tryToWrite(this.#key, `${id} ${Math.random()}`);
  }

  turnToBlank(text: string): void {
    shelf.rewriteBlank(this.kind, text);
    this.turnTo(shelf.blankOf(this.kind));
  }

  turnToNew(text: string, label: shelf.Label): void {
    this.turnTo(shelf.add(this.kind, text), { ...label, playedAt: Date.now() });
  }

  /** Changes the open item. If another tab has done so unheard, both versions are kept. */
  write(text: string, label: shelf.Label): void {
    if (this.isBlank || this.#isStale) return this.turnToNew(text, label);
    const id = text === this.#seen ? this.#id : shelf.rewrite(this.#id, text);
    this.turnTo(id, { ...label, playedAt: Date.now() });
  }

  /** Changes the open item's label, and tells no other tab. */
  relabel(label: shelf.Label): void {
    if (!this.isBlank && !this.#isStale) shelf.relabel(this.#id, label);
  }

  get #isStale(): boolean {
    return shelf.textOf(this.#id) !== this.#seen;
  }
}
