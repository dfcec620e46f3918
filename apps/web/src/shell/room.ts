import type { Save } from '@parlor/transducer';
import type { JSX } from 'preact';
import type { Notice } from './notice.js';

/** What every game's page is given. */
export interface PageProps {
  readonly openFile: (file: File) => Promise<void>;
}

/** One game's part of the app. */
export interface Room {
  /** The game's id, which is also its address. */
  readonly id: string;
  readonly title: string;
  readonly about: string;
  /** The picture on the front page. */
  readonly Cover: () => JSX.Element;
  readonly Page: (props: PageProps) => JSX.Element;
  /** Goes on with a save of this game. Throws a `FileError`. */
  readonly open: (save: Save) => Notice;
  /** Takes the game's own kind of file, which `loads` names. */
  readonly load?: (file: File) => Promise<void>;
  readonly loads?: string;
}
