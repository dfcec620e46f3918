import { HouseRules, type Team } from '@parlor/tournament';
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { clearNotice } from '../shell/notice.js';
import { Bookmark } from '../shell/shelf/bookmark.js';
import * as shelf from '../shell/shelf/shelf.js';
import { readSetup, summarizeSetup, under, writeSetup, type Entries, type Setup } from './setup.js';

export const LINEUPS_KIND: string = 'tournament.lineups';

const MOST_UNDOS = 200;

/** An even match, to start from. */
const FIRST_LINEUPS: Entries = [
  { team: 'A', type: 'Vampire', name: '' },
  { team: 'A', type: 'Harry Potter', name: '' },
  { team: 'A', type: 'Medusa', name: '' },
  { team: 'B', type: 'Barbarian', name: '' },
  { team: 'B', type: 'Vampire', name: '' },
  { team: 'B', type: 'Harry Potter', name: '' },
];

/** Lineups and rules that are being put together. No game has seen them, so they have an undo of their own. */
class Draft {
  readonly setup: Signal<Setup> = signal({ entries: FIRST_LINEUPS, rules: new HouseRules() });
  readonly entries: ReadonlySignal<Entries> = computed(() => this.setup.value.entries);
  readonly rules: ReadonlySignal<HouseRules> = computed(() => this.setup.value.rules);
  readonly bookmark: Bookmark = new Bookmark(LINEUPS_KIND, {
    what: 'the lineups',
    load: (_id, text): void => this.#show(readSetup(text)),
  });
  readonly #undos = signal<readonly Setup[]>([]);
  readonly #redos = signal<readonly Setup[]>([]);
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
  changeTeam(team: Team, lineup: Entries, field?: string): void {
    const others = this.entries.value.filter((entry) => entry.team !== team);
    const entries = team === 'A' ? [...lineup, ...others] : [...others, ...lineup];
    this.#edit({ ...this.setup.value, entries }, field);
  }

  /** Fighters whose type has gone leave the lineups. */
  changeRules(rules: HouseRules, field?: string): void {
    this.#edit(under(rules, this.setup.value), field);
  }

  undo(): void {
    this.#travel(this.#undos, this.#redos);
  }

  redo(): void {
    this.#travel(this.#redos, this.#undos);
  }

  /** Starts from the first lineups again, under the same rules. The old ones stay on the shelf. */
  begin(): void {
    this.#show({ entries: FIRST_LINEUPS, rules: this.rules.value });
    this.bookmark.turnToBlank(writeSetup(this.setup.value));
  }

  /** Turns to other lineups or rules. The old ones stay on the shelf. */
  open(setup: Setup): void {
    this.reopen(shelf.findOrAdd(LINEUPS_KIND, writeSetup(setup)));
  }

  /** Throws a `FileError`. */
  reopen(id: string): void {
    const setup = readSetup(shelf.textOf(id) ?? '');
    this.#show(setup);
    this.bookmark.turnTo(id, { ...summarizeSetup(setup), playedAt: Date.now() });
  }

  #edit(setup: Setup, field?: string): void {
    if (field === undefined || field !== this.#lastField)
      this.#undos.value = [...this.#undos.value, this.setup.value].slice(-MOST_UNDOS);
    this.#redos.value = [];
    this.#write(setup, field);
  }

  #travel(from: Signal<readonly Setup[]>, to: Signal<readonly Setup[]>): void {
    const setup = from.value.at(-1);
    if (!setup) return;
    [from.value, to.value] = [from.value.slice(0, -1), [...to.value, this.setup.value]];
    this.#write(setup);
  }

  #write(setup: Setup, field?: string): void {
    clearNotice();
    [this.setup.value, this.#lastField] = [setup, field];
    this.bookmark.write(writeSetup(setup), summarizeSetup(setup));
  }

  /** Shows a set-up that the edits so far did not lead to, so those cannot be undone. */
  #show(setup: Setup): void {
    [this.setup.value, this.#lastField] = [setup, undefined];
    [this.#undos.value, this.#redos.value] = [[], []];
  }
}

export const draft: Draft = new Draft();
