import { FIGHTER_TYPES, TEAMS, type LineupEntry } from '@parlor/tournament';
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { isKept } from '../shell/notice.js';
import { StoredText } from '../shell/stored-text.js';

type Entries = readonly LineupEntry[];

const MOST_UNDOS = 200;

const STORED = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ team: v.picklist(TEAMS), type: v.picklist(FIGHTER_TYPES), name: v.string() })),
);

/** Lineups that are being put together. No game has seen them, so they have an undo of their own. */
export class Draft {
  /** A name may be empty, for the game to give one, and is not checked until the fights begin. */
  readonly entries: Signal<Entries>;
  readonly #stored = new StoredText('localStorage', 'parlor.tournament.lineups');
  readonly #earlier: Entries[] = [];
  #lastField: string | undefined;

  constructor(first: Entries) {
    this.entries = signal(this.#load() ?? first);
    this.#stored.onChangeElsewhere(() => (this.entries.value = this.#load() ?? this.entries.value));
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Keystrokes in one `field` are undone together. */
  change(entries: Entries, field?: string): void {
    if (field === undefined || field !== this.#lastField) this.#earlier.push(this.entries.value);
    if (this.#earlier.length > MOST_UNDOS) this.#earlier.shift();
    this.#set(entries, field);
  }

  undo(): void {
    this.#set(this.#earlier.pop() ?? this.entries.value);
  }

  #set(entries: Entries, field?: string): void {
    this.#lastField = field;
    this.entries.value = entries;
    isKept.value = this.#stored.write(JSON.stringify(entries));
  }

  #load(): Entries | undefined {
    const { success, output } = v.safeParse(STORED, this.#stored.read());
    return success ? output : undefined;
  }
}

export const draft: Draft = new Draft([
  { team: 'A', type: 'Vampire', name: '' },
  { team: 'A', type: 'Harry Potter', name: '' },
  { team: 'A', type: 'Medusa', name: '' },
  { team: 'B', type: 'Barbarian', name: '' },
  { team: 'B', type: 'Vampire', name: '' },
  { team: 'B', type: 'Harry Potter', name: '' },
]);
