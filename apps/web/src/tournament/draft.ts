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

/** What Undo or Redo leads to. Across a replacement of the rules, that is another item of the shelf. */
interface Step {
  readonly setup: Setup;
  readonly item?: string;
}

/** Lineups and rules that are being put together. No game has seen them, so they have an undo of their own. */
class Draft {
  readonly setup: Signal<Setup> = signal({ entries: FIRST_LINEUPS, rules: new HouseRules() });
  readonly entries: ReadonlySignal<Entries> = computed(() => this.setup.value.entries);
  readonly rules: ReadonlySignal<HouseRules> = computed(() => this.setup.value.rules);
  /** Goes up whenever the rules are no longer those that were being typed in. */
  readonly replacements: Signal<number> = signal(0);
  readonly bookmark: Bookmark = new Bookmark(LINEUPS_KIND, {
    what: 'the lineups',
    load: (_id, text): void => this.#show(readSetup(text)),
  });
  readonly #undos = signal<readonly Step[]>([]);
  readonly #redos = signal<readonly Step[]>([]);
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

  hasRules(rules: HouseRules): boolean {
    return JSON.stringify(rules) === JSON.stringify(this.rules.value);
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

  /** For a change that loses some rules. The old ones stay on the shelf. */
  replaceRules(rules: HouseRules): void {
    const { value: setup } = this.setup;
    this.#remember({ setup, item: this.#shelved() });
    this.replacements.value++;
    this.#write(under(rules, setup), undefined, true);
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
    if (!this.rules.value.areOurs) this.#shelved();
    this.reopen(shelf.findOrAdd(LINEUPS_KIND, writeSetup(setup)));
  }

  /** Throws a `FileError`. */
  reopen(id: string): void {
    const setup = readSetup(shelf.textOf(id) ?? '');
    this.#show(setup);
    this.bookmark.turnTo(id, { ...summarizeSetup(setup), playedAt: Date.now() });
  }

  /** The item that has the set-up. A blank one is not listed, so it is put on the shelf. */
  #shelved(): string {
    if (!this.bookmark.isBlank) return this.bookmark.id;
    return shelf.keep(LINEUPS_KIND, writeSetup(this.setup.value));
  }

  #edit(setup: Setup, field?: string): void {
    if (field === undefined || field !== this.#lastField)
      this.#remember({ setup: this.setup.value });
    this.#write(setup, field);
  }

  #remember(step: Step): void {
    [this.#undos.value, this.#redos.value] = [[...this.#undos.value, step].slice(-MOST_UNDOS), []];
  }

  #travel(from: Signal<readonly Step[]>, to: Signal<readonly Step[]>): void {
    const { setup, item } = from.value.at(-1) ?? {};
    if (!setup) return;
    const back = { setup: this.setup.value, item: item && this.bookmark.id };
    [from.value, to.value] = [from.value.slice(0, -1), [...to.value, back]];
    if (!this.hasRules(setup.rules)) this.replacements.value++;
    if (item && shelf.textOf(item) === writeSetup(setup)) this.bookmark.turnTo(item);
    this.#write(setup, undefined, !!item && item !== this.bookmark.id);
  }

  #write(setup: Setup, field?: string, isNew?: boolean): void {
    clearNotice();
    [this.setup.value, this.#lastField] = [setup, field];
    this.bookmark.write(writeSetup(setup), summarizeSetup(setup), isNew);
  }

  /** Shows a set-up that the edits so far did not lead to, so those cannot be undone. */
  #show(setup: Setup): void {
    if (!this.hasRules(setup.rules)) this.replacements.value++;
    [this.setup.value, this.#lastField] = [setup, undefined];
    [this.#undos.value, this.#redos.value] = [[], []];
  }
}

export const draft: Draft = new Draft();
