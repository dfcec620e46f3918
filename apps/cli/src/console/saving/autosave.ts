import { escapeUnsafe, Refusal, quotePath } from '@parlor/input';
import type { RecordedGame } from '@parlor/transducer';
import { existsSync, statSync } from 'node:fs';
import { EXIT_CODE, Failure, reasonFor } from '../failure.js';
import { expandHome } from '../platform.js';
import { SaveFile } from './save-file.js';

/** The flags that start a save. */
export interface SaveFlags {
  readonly save?: string;
  readonly force?: boolean;
}

type Saveable = Pick<RecordedGame<unknown, unknown, unknown>, 'toSave' | 'onSaveLine'>;

const FORCE = /(^|\s)--force(\s|$)/;

/** Keeps one game's save up to date, and tells the player at once when it cannot. */
export class Autosave {
  readonly #game: Saveable;
  #file: SaveFile | undefined;
  #hasFailed: boolean = false;

  constructor(game: Saveable) {
    this.#game = game;
  }

  /** Where the game is being saved. */
  get path(): string | undefined {
    return this.#file?.path;
  }

  /** Whether a save that the player asked for has stopped, and no other has taken its place. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  /** `--save`. A file in the way stops the program, as no game has begun that could be lost. */
  startFromFlags({ save, force = false }: SaveFlags): void {
    if (save === undefined) return;
    if (!force && isOrdinaryFile(save)) {
      throw new Failure(
        `Error: ${quotePath(save)} already exists. Go on with it by "parlor resume", or add --force to replace it.`,
      );
    }
    try {
      this.#start(save, force);
    } catch (error) {
      this.#giveUp(save, error);
    }
  }

  /** `/save [--force] FILE`. Throws a `Refusal`, and then any earlier save goes on. */
  startFromPrompt(target: string): string {
    const force = FORCE.test(target);
    const typed = target
      .replace(FORCE, ' ')
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2');
    const path = expandHome(typed);
    if (this.path !== undefined && (typed === '' || (path === this.path && !force))) {
      return `Every answer is already being saved to ${quotePath(this.path)}.`;
    }
    if (typed === '') throw new Refusal('/save needs a file, as in /save game.jsonl');
    if (escapeUnsafe(typed) !== typed)
      throw new Refusal(`The file name ${quotePath(typed)} has a control character.`);

    if (!force && isOrdinaryFile(path)) {
      throw new Refusal(
        `${quotePath(path)} already exists. Choose another name, or replace it with /save --force FILE.`,
      );
    }
    try {
      this.#start(path, force);
    } catch (error) {
      throw new Refusal(cannotSave(path, error));
    }
    return `Saved to ${quotePath(path)}. Every answer from now on is saved too.`;
  }

  /** Appends to a save that holds the game as it stands. */
  continueIn(file: SaveFile): void {
    this.#file = file;
    if (this.#hasFailed) process.exitCode = EXIT_CODE.done;
    this.#hasFailed = false;
    this.#game.onSaveLine = (line): void => {
      try {
        file.append(line);
      } catch (error) {
        this.#giveUp(file.path, error);
      }
    };
  }

  #start(path: string, force: boolean): void {
    this.continueIn(SaveFile.write(path, this.#game.toSave(), force));
  }

  #giveUp(path: string, error: unknown): void {
    this.#file = undefined;
    this.#hasFailed = true;
    // Unless another save takes this one's place, whoever ran us must not count on it.
    process.exitCode = EXIT_CODE.failed;
    this.#game.onSaveLine = undefined;
    process.stderr.write(
      `Warning: ${cannotSave(path, error)}\nThe game goes on, but is not being saved. At a prompt, /save FILE saves all of it.\n`,
    );
  }
}

function cannotSave(path: string, error: unknown): string {
  return `Cannot save to ${quotePath(path)}: ${reasonFor(error)}.`;
}

function isOrdinaryFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
