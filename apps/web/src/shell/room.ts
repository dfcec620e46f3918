import type { JSX } from 'preact';
import type { AnyCurrentGame } from './game/current-game.js';

/** One game's card on the front page, its own page, and its files. See docs/adding-a-game.md. */
export interface Room {
  /** The game under way. Its id is the room's address, and its saves open here. */
  readonly current: AnyCurrentGame;
  readonly title: string;
  readonly about: string;
  /** The picture on the front page. */
  readonly Cover: () => JSX.Element;
  /** What goes between the toolbar and the rules. */
  readonly Page: () => JSX.Element;
  readonly Rules: () => JSX.Element;
  readonly hasDice?: boolean;
  readonly startAgain: () => void;
  /** What Undo and Save would do now, for a page that keeps more than its game. */
  readonly nextUndo?: () => (() => void) | undefined;
  readonly nextSave?: () => (() => void) | undefined;
  /** Takes the game's own kind of file, which `loads` names. */
  readonly load?: (file: File) => Promise<void>;
  readonly loads?: string;
  /** Why a save of a related game cannot open here, by that game's id. */
  readonly refusals?: Readonly<Record<string, string>>;
}
