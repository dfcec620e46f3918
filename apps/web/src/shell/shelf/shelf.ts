// "Your games": every game and set of lineups that this browser has. docs/web.md lists the keys.
// Each item has keys of its own, so two tabs never write one list over the other's.
import * as v from 'valibot';
import * as storage from './storage.js';

const ITEM_KEYS = 'parlor.item.';
const BLANK = '#blank';

/** What is noted beside an item, so that listing it need not play it. */
export interface Label extends Partial<Summary> {
  readonly playedAt?: number;
  /** How many of the last moves have been undone. They stay in the text, for Redo. */
  readonly undone?: number;
  /** How many events have been shown, while some are still to come. */
  readonly moment?: number;
  readonly isDeleted?: boolean;
}

// A damaged key is dropped alone, and those of a later release are kept.
const TEXT = v.fallback(v.optional(v.string()), undefined);
const COUNT = v.fallback(
  v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(8e15))),
  undefined,
);
const FLAG = v.fallback(v.optional(v.boolean()), undefined);
const LABEL = v.looseObject({
  players: TEXT,
  state: TEXT,
  playedAt: COUNT,
  undone: COUNT,
  moment: COUNT,
  isDeleted: FLAG,
});

/** Who is in an item and how it stands, as the list shows them. */
export interface Summary {
  readonly players: string;
  readonly state: string;
}

/**
 * A game or a set of lineups. Its id is its kind, a `#`, and some random letters.
 *
 * @example { id: 'circle#k3j9x2', kind: 'circle', label: { players: 'Ann, Bob', ... }, isStored: true }
 */
export interface Item {
  readonly id: string;
  readonly kind: string;
  readonly label: Label;
  readonly isStored: boolean;
}

export interface TextFile {
  readonly name: string;
  readonly text: string;
  /** What would stop Parlor from opening the file again. */
  readonly fault?: string;
  /** A second file that this one needs, such as the rules of a set of lineups. */
  readonly companion?: TextFile;
}

/** Reads and labels one kind of stored item, such as Jumanji saves. Those of its methods that read one throw a `FileError`. */
export interface Keeper {
  /** The kind of item that it keeps, such as `circle`. */
  readonly id: string;
  /** For an item with no label, as from an earlier release. */
  summarize(text: string): Summary;
  /** Whether that is quick enough to do for every row, so that an older label never shows. */
  readonly summarizesQuickly?: boolean;
  toFile(text: string): TextFile;
  reopen(item: string): void;
  /** Moves on from an item that has been deleted, if it is the open one. */
  leave(item: string): void;
}

/** Every item, the deleted too, with the last played first. */
export function items(): Item[] {
  void storage.changes.value; // so that a list is drawn again at each change
  return storage
    .keys()
    .filter((key) => key.startsWith(ITEM_KEYS) && !key.endsWith(BLANK))
    .map((key) => key.slice(ITEM_KEYS.length))
    .map((id) => ({
      id,
      kind: kindOf(id),
      label: labelOf(id),
      isStored: isStored(id) && !storage.unstored.value.has(labelKey(id)),
    }))
    .sort((a, b) => (b.label.playedAt ?? 0) - (a.label.playedAt ?? 0) || (a.id < b.id ? -1 : 1));
}

export function textOf(id: string): string | undefined {
  return storage.read(textKey(id));
}

export function labelOf(id: string): Label {
  return storage.parseJson(LABEL, storage.read(labelKey(id))) ?? {};
}

export function isStored(id: string): boolean {
  return !storage.unstored.peek().has(textKey(id));
}

export function relabel(id: string, change: Label): void {
  storage.write(labelKey(id), JSON.stringify({ ...labelOf(id), ...change }));
}

/** Puts a new item on the shelf, and gives its id. `place` orders items that have no date. */
export function add(kind: string, text: string, place: string = ''): string {
  const id = `${kind}#${place}${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
  storage.write(textKey(id), text);
  return id;
}

/** Changes an item, and gives its id. If storage has no room for that, the change is a new item. */
export function rewrite(id: string, text: string): string {
  if (isStored(id)) return storage.tryToWrite(textKey(id), text) ? id : add(kindOf(id), text);
  storage.write(textKey(id), text);
  return id;
}

/** The id of a kind's one unlisted item, which has nothing in it yet that could be lost. */
export function blankOf(kind: string): string {
  return kind + BLANK;
}

export function isBlank(id: string): boolean {
  return id.endsWith(BLANK);
}

/** Gives the blank item new text, if there is room. */
export function rewriteBlank(kind: string, text: string): void {
  const key = textKey(blankOf(kind));
  if (!storage.tryToWrite(key, text)) storage.erase(key);
}

/** Frees the room that deleted items take. Nothing else ever removes an item. */
export function eraseDeleted(): void {
  for (const { id } of items().filter(({ label }) => label.isDeleted))
    [textKey(id), labelKey(id)].forEach(storage.erase);
  storage.retry();
}

/** The item that has just this text, or else a new one. */
export function findOrAdd(kind: string, text: string, place?: string): string {
  const found = items().find((item) => item.kind === kind && textOf(item.id) === text);
  return found?.id ?? add(kind, text, place);
}

/** Lists a text as just played, even if it was deleted. Gives its id. */
export function keep(kind: string, text: string, label: Label = {}): string {
  const id = findOrAdd(kind, text);
  relabel(id, { ...label, isDeleted: undefined, playedAt: Date.now() });
  return id;
}

function kindOf(id: string): string {
  return id.replace(/#.*/, '');
}

export function textKey(id: string): string {
  return ITEM_KEYS + id;
}

export function labelKey(id: string): string {
  return `parlor.label.${id}`;
}
