import type { Command } from 'commander';
import type { Console } from '../console.js';
import type { AnyPlayable, PlayFlags } from '../saving/play-recorded.js';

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
 * command loads another's.
 */
export interface Listing {
  readonly command: () => Command;
  readonly menu: readonly MenuEntry[];
  /** Each kind of save that the game makes, for `resume` and `replay`. */
  readonly playables: (isInteractive: boolean) => Promise<readonly AnyPlayable[]>;
}
