import { FIGHTER_TYPES, TEAMS, type LineupEntry } from '@parlor/tournament';
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { asJson, Stored } from '../shell/stored.js';

type Entries = readonly LineupEntry[];

const MOST_UNDOS = 200;

const FORMAT = asJson<Entries>(
  v.array(v.object({ team: v.picklist(TEAMS), type: v.picklist(FIGHTER_TYPES), name: v.string() })),
);

/** An even match, to start from. */
export const FIRST_LINEUPS: Entries = [
  { team: 'A', type: 'Vampire', name: '' },
  { team: 'A', type: 'Harry Potter', name: '' },
  { team: 'A', type: 'Medusa', name: '' },
  { team: 'B', type: 'Barbarian', name: '' },
  { team: 'B', type: 'Vampire', name: '' },
  { team: 'B', type: 'Harry Potter', name: '' },
];

/** Lineups that are being put together. No game has seen them, so they have an undo of their own. */
class Draft {
  readonly #stored = new Stored('parlor.tournament.lineups', 'the lineups', FORMAT);
  /** A name may be empty, for the game to give one, and is not checked until the fights begin. */
  readonly entries: Signal<Entries> = signal(this.#stored.read() ?? FIRST_LINEUPS);
  readonly #earlier = signal<readonly Entries[]>([]);
  #lastField: string | undefined;

  constructor() {
    this.#stored.follow((entries) => {
      this.entries.value = entries;
      this.settle();
    });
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

  /** Puts the edits so far beyond undo, because a fight or another tab has built on them. */
  settle(): void {
    this.#earlier.value = [];
    this.#lastField = undefined;
  }

  #set(entries: Entries, field?: string): void {
    this.#lastField = field;
    this.entries.value = entries;
    this.#stored.write(entries);
  }
}

export const draft: Draft = new Draft();
