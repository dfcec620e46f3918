import type { JSX } from 'preact';
import type { FileType } from './files.js';
import type { AnyCurrentGame } from './game/current-game.js';
import type { Keeper } from './shelf/shelf.js';

/** What buttons of the toolbar do. One that is left out does it to the game. */
export type Actions = Partial<Record<'undo' | 'redo' | 'save', () => void>>;

/** One game's card on the front page, its own page, and its files. See docs/adding-a-game.md. */
export interface Room {
  /** The game under way. Its id is the room's address, and its saves open here. */
  readonly current: AnyCurrentGame;
  readonly title: string;
  readonly about: string;
  /** The picture on the front page. */
  readonly Cover: () => JSX.Element;
  /** What goes under the toolbar. */
  readonly Page: () => JSX.Element;
  readonly Rules: () => JSX.Element;
  readonly hasDice?: boolean;
  readonly startAgain: () => void;
  /** For a page that keeps more than its game: what takes the place of the game's own actions now. */
  readonly actions?: () => Actions;
  /** What else the room has on the shelf, and what Your games calls it. */
  readonly alsoKeeps?: { readonly title: string; readonly keeper: Keeper };
  /** The game's own kinds of file, such as a deck. */
  readonly fileTypes?: readonly FileType[];
  /** Why a save of a related game cannot open here, by that game's id. */
  readonly refusals?: Readonly<Record<string, string>>;
}
