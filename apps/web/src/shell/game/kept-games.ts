import { readSave, RecordedGame, type Save } from '@parlor/transducer';
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { asJson, Stored, tabSignal } from '../stored.js';
import { Playback, type Playable } from './playback.js';

const MOST_PUT_ASIDE = 5;

/** A longer save is put aside only in memory, or it could crowd the present game out of storage. */
const LONGEST_STORED_ASIDE = 200_000;

/** What the browser keeps of one game: the present one, and those that it took the place of. */
export class KeptGames<Options, Event, View> {
  /** How many events this tab has shown, or 0 for all. So a reload does not give the ending away. */
  readonly moment: Signal<number>;
  readonly #present: Stored<Playback<Options, Event, View>>;
  readonly #storedAside: Stored<string[]>;
  /** The text of each save, newest first. */
  readonly #aside: Signal<readonly string[]>;

  constructor(playable: Playable<Options, Event, View>) {
    const { id } = playable;
    this.moment = tabSignal(`parlor.${id}.moment`, v.number(), 0);
    this.#present = new Stored(`parlor.${id}`, `the ${id} game`, {
      read: (text): Playback<Options, Event, View> => restore(playable, saveIn(text)),
      write: ({ game }): string => game.toSave(),
    });
    this.#storedAside = new Stored(
      `parlor.${id}.earlier`,
      `the earlier ${id} games`,
      asJson(v.array(v.string())),
    );
    this.#aside = signal(this.#storedAside.read() ?? []);
    this.#storedAside.follow((saves) => (this.#aside.value = saves));
  }

  get hasEarlier(): boolean {
    return this.#aside.value.length > 0;
  }

  /** The game as it was left, if there is one that can be read. */
  load(): Playback<Options, Event, View> | undefined {
    const playback = this.#present.read();
    playback?.playTo(this.moment.value || Infinity);
    return playback;
  }

  keep(playback: Playback<Options, Event, View>): void {
    this.#present.write(playback);
  }

  /** Calls back when another tab has played on. */
  follow(listener: (playback: Playback<Options, Event, View>) => void): void {
    this.#present.follow(listener);
  }

  putAside(playback: Playback<Options, Event, View>): void {
    this.#setAside([...worthKeeping(playback), ...this.#aside.value]);
  }

  /** Gives the game that was last put aside. `present` goes behind the others, so each comes round. */
  swapForEarlier(present: Playback<Options, Event, View>): Playback<Options, Event, View> {
    const [latest = '', ...others] = this.#aside.value;
    const earlier = this.#present.format.read(latest);
    this.#setAside([...others, ...worthKeeping(present)]);
    return earlier;
  }

  #setAside(saves: readonly string[]): void {
    this.#aside.value = [...new Set(saves)].slice(0, MOST_PUT_ASIDE);
    this.#storedAside.write(
      this.#aside.value.filter(({ length }) => length <= LONGEST_STORED_ASIDE),
    );
  }
}

/** A save's game, just after its last answer. Throws a `FileError`. */
export function restore<Options, Event, View>(
  playable: Playable<Options, Event, View>,
  save: Save,
): Playback<Options, Event, View> {
  return new Playback(playable, RecordedGame.restore(playable, save));
}

function saveIn(text: string): Save {
  return readSave(new TextEncoder().encode(text), () => {});
}

/** Its save, unless it still waits for its first answer. */
function worthKeeping<Options, Event, View>({
  scene,
  game,
}: Playback<Options, Event, View>): string[] {
  return scene.isUntouched && scene.question ? [] : [game.toSave()];
}
