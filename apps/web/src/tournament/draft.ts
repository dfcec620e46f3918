import { FileError } from '@parlor/input';
import { FIGHTER_TYPES, TEAMS, type LineupEntry } from '@parlor/tournament';
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { clearNotice } from '../shell/notice.js';
import { Bookmark } from '../shell/shelf/bookmark.js';
import * as shelf from '../shell/shelf/shelf.js';
import { describeSides } from './names.js';

type Entries = readonly LineupEntry[];

export const LINEUPS_KIND: string = 'tournament.lineups';

const MOST_UNDOS = 200;

const ENTRIES = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ team: v.picklist(TEAMS), type: v.picklist(FIGHTER_TYPES), name: v.string() })),
);

/** An even match, to start from. */
const FIRST_LINEUPS: Entries = [
  { team: 'A', type: 'Vampire', name: '' },
  { team: 'A', type: 'Harry Potter', name: '' },
  { team: 'A', type: 'Medusa', name: '' },
  { team: 'B', type: 'Barbarian', name: '' },
  { team: 'B', type: 'Vampire', name: '' },
  { team: 'B', type: 'Harry Potter', name: '' },
];

/** Lineups that are being put together. No game has seen them, so they have an undo of their own. */
class Draft {
  /** A name may be empty, for the game to give one, and is not checked until the fights begin. */
  readonly entries: Signal<Entries> = signal(FIRST_LINEUPS);
  readonly bookmark: Bookmark = new Bookmark(LINEUPS_KIND, {
    what: 'the lineups',
    load: (_id, text): void => this.#show(readDraft(text)),
  });
  readonly #undos = signal<readonly Entries[]>([]);
  readonly #redos = signal<readonly Entries[]>([]);
  #lastField: string | undefined;

  constructor() {
    this.bookmark.start();
  }

  get canUndo(): boolean {
    return this.#undos.value.length > 0;
  }

  get canRedo(): boolean {
    return this.#redos.value.length > 0;
  }

  /** Keystrokes in one `field` are undone together. */
  change(entries: Entries, field?: string): void {
    if (field === undefined || field !== this.#lastField)
      this.#undos.value = [...this.#undos.value, this.entries.value].slice(-MOST_UNDOS);
    this.#redos.value = [];
    this.#write(entries, field);
  }

  undo(): void {
    this.#travel(this.#undos, this.#redos);
  }

  redo(): void {
    this.#travel(this.#redos, this.#undos);
  }

  /** Starts from the first lineups again. The old ones stay on the shelf. */
  begin(): void {
    this.#show(FIRST_LINEUPS);
    this.bookmark.turnToBlank(JSON.stringify(FIRST_LINEUPS));
  }

  /** Turns to other lineups. The old ones stay on the shelf. */
  open(entries: Entries): void {
    this.reopen(shelf.findOrAdd(LINEUPS_KIND, JSON.stringify(entries)));
  }

  /** Throws a `FileError`. */
  reopen(id: string): void {
    const entries = readDraft(shelf.textOf(id) ?? '');
    this.#show(entries);
    this.bookmark.turnTo(id, { ...summarizeDraft(entries), playedAt: Date.now() });
  }

  #travel(from: Signal<readonly Entries[]>, to: Signal<readonly Entries[]>): void {
    const entries = from.value.at(-1);
    if (!entries) return;
    [from.value, to.value] = [from.value.slice(0, -1), [...to.value, this.entries.value]];
    this.#write(entries);
  }

  #write(entries: Entries, field?: string): void {
    clearNotice();
    [this.entries.value, this.#lastField] = [entries, field];
    this.bookmark.write(JSON.stringify(entries), summarizeDraft(entries));
  }

  /** Shows lineups that the edits so far did not lead to, so those cannot be undone. */
  #show(entries: Entries): void {
    [this.entries.value, this.#lastField] = [entries, undefined];
    [this.#undos.value, this.#redos.value] = [[], []];
  }
}

/** The lineups in an item of the shelf. Throws a `FileError`. */
export function readDraft(text: string): Entries {
  const { success, output, issues } = v.safeParse(ENTRIES, text);
  if (!success)
    throw FileError.of(`They are damaged, or need a newer Parlor. ${issues[0].message}`);
  return output;
}

export function summarizeDraft(entries: Entries): shelf.Summary {
  const [onA, onB] = TEAMS.map((team) => entries.filter((entry) => entry.team === team).length);
  return { players: describeSides(entries), state: `${onA} against ${onB}` };
}

export const draft: Draft = new Draft();
