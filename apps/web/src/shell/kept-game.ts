import { FileError } from '@parlor/delimited';
import { readSave, RecordedGame, type Save } from '@parlor/transducer';
import { download } from './files.js';
import { reportStorage, showNotice } from './notice.js';
import { Playback, type Playable } from './playback.js';
import { StoredText } from './stored-text.js';

/** A game's place in the browser's storage. It holds the text of a save, just as a file would. */
export class KeptGame<Options, Event, View> {
  readonly #playable: Playable<Options, Event, View>;
  readonly #save: StoredText;
  /** How much of the game this tab has shown, so that a reload does not give the ending away. */
  readonly #moment: StoredText;

  constructor(playable: Playable<Options, Event, View>) {
    this.#playable = playable;
    this.#save = new StoredText('localStorage', `parlor.${playable.id}`);
    this.#moment = new StoredText('sessionStorage', `parlor.${playable.id}.moment`);
  }

  /** The game as it was left, if there is one that can be read. */
  load(): Playback<Options, Event, View> | undefined {
    const text = this.#save.read();
    if (text === undefined) return undefined;
    try {
      const playback = restore(
        this.#playable,
        readSave(new TextEncoder().encode(text), () => {}),
      );
      playback.playTo(Number(this.#moment.read()) || Infinity);
      return playback;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const { id } = this.#playable;
      showNotice({
        isError: true,
        lines: [`Error: The ${id} game that this browser kept cannot be opened: ${error.message}`],
        offer: { label: 'Download it', take: () => download(`${id}.jsonl`, text) },
      });
      return undefined;
    }
  }

  keep({ game }: Playback<Options, Event, View>): void {
    reportStorage(`the ${this.#playable.id} game`, this.#save.write(game.toSave()));
  }

  keepMoment(moment: number): void {
    this.#moment.write(String(moment));
  }

  /** Calls back when another tab has played on. */
  onChangeElsewhere(listener: () => void): void {
    this.#save.onChangeElsewhere(() => {
      this.keepMoment(Infinity);
      listener();
    });
  }
}

/** A save's game, just after its last answer. Throws a `FileError`. */
export function restore<Options, Event, View>(
  playable: Playable<Options, Event, View>,
  save: Save,
): Playback<Options, Event, View> {
  return new Playback(playable, RecordedGame.restore(playable, save));
}
