import type { Save } from '@parlor/transducer';
import type { JSX } from 'preact';
import type { Notice } from './notice.js';

/** What every game's page is given. */
export interface PageProps {
  readonly openFile: (file: File) => Promise<void>;
}

/** One game's part of the app: its card on the front page, its own page, and its files. */
export interface Room {
  /** The game's id, which is also its address. */
  readonly id: string;
  readonly title: string;
  readonly about: string;
  /** The picture on the front page. */
  readonly Cover: () => JSX.Element;
  readonly Page: (props: PageProps) => JSX.Element;
  /** Each kind of save that the game makes. `open` goes on with one, or throws a `FileError`. */
  readonly saves: readonly { readonly id: string; readonly open: (save: Save) => Notice }[];
  /** Takes the game's own kind of file, which `loads` names. */
  readonly load?: (file: File) => Promise<void>;
  readonly loads?: string;
}
