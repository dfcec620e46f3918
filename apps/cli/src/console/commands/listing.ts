import type { Command } from 'commander';
import type { Console } from '../console.js';
import type { Playable, PlayFlags } from '../saving/current-game.js';

/** A `Playable` of any game, so that all of them fit in one list. */
type AnyPlayable = Pick<Playable<unknown, unknown, unknown>, 'id' | 'parseOptions'>;

/** One line of the menu. */
export interface MenuEntry {
  /** Scripts choose by it, so it never changes. */
  readonly number: number;
  readonly label: string;
  readonly otherSpellings?: readonly string[];
  readonly about: string;
  /** None for the entry that leaves. */
  readonly open?: (flags: PlayFlags, console: Console) => Promise<void>;
}

/**
 * All that `parlor` knows of a game. Its functions import the game when they are called, so that no
 * command loads another's. docs/adding-a-game.md has an example.
 */
export interface Listing {
  readonly command: () => Command;
  readonly menu: readonly MenuEntry[];
  /** Each kind of save that the game makes, for `resume` and `replay`. */
  readonly playables: (isInteractive: boolean) => Promise<readonly AnyPlayable[]>;
}
