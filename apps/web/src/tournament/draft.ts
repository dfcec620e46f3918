import { FIGHTER_TYPES, TEAMS, type LineupEntry } from '@parlor/tournament';
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { reportStorage } from '../shell/notice.js';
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
  readonly #earlier = signal<readonly Entries[]>([]);
  #lastField: string | undefined;

  constructor(first: Entries) {
    this.entries = signal(this.#load() ?? first);
    this.#stored.onChangeElsewhere(() => (this.entries.value = this.#load() ?? this.entries.value));
  }

  get canUndo(): boolean {
    return this.#earlier.value.length > 0;
  }

  /** Keystrokes in one `field` are undone together. */
  change(entries: Entries, field?: string): void {
    if (field === undefined || field !== this.#lastField)
      this.#earlier.value = [...this.#earlier.value, this.entries.value].slice(-MOST_UNDOS);
    this.#set(entries, field);
  }

  undo(): void {
    this.#set(this.#earlier.value.at(-1) ?? this.entries.value);
    this.#earlier.value = this.#earlier.value.slice(0, -1);
  }

  #set(entries: Entries, field?: string): void {
    this.#lastField = field;
    this.entries.value = entries;
    reportStorage('the lineups', this.#stored.write(JSON.stringify(entries)));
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
