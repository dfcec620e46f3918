import { posix, win32 } from 'node:path';

/** Something in a folder or an archive. Its `path` is from the top of that, with `/` between the names. */
export type Item = FileItem | FolderItem | UnusedItem;

export interface FileItem {
  readonly kind: 'file';
  readonly path: string;
  readonly bytes: number;
  /** An old zip does not say which country's letters its names are in. */
  readonly isNameGuessed?: boolean;
  readonly read: () => AsyncIterable<Uint8Array>;
}

interface FolderItem {
  readonly kind: 'folder';
  readonly path: string;
}

/** Nobody misses `clutter`. What is `refused` may have been part of someone's work. */
export interface UnusedItem extends Skipped {
  readonly kind: 'clutter' | 'refused';
}

/** Something that was not used, and why. */
export interface Skipped {
  readonly path: string;
  readonly reason: string;
}

const CLUTTER =
  /^(__MACOSX|__pycache__|node_modules|CMakeFiles|cmake-build-.*|\.?venv|Thumbs\.db|desktop\.ini|\._.*|\.(DS_Store|git|github|svn|vs|vscode|idea|gradle|ipynb_checkpoints))$|\.(dSYM|xcodeproj)$/i;

/** The outermost clutter on a path, which stands for all that is in it. */
export function clutterOn(path: string): UnusedItem | undefined {
  const names = path.split('/');
  const depth = names.findIndex((name) => CLUTTER.test(name));
  if (depth === -1) return undefined;
  const outermost = names.slice(0, depth + 1).join('/');
  return { kind: 'clutter', path: outermost, reason: 'A tool left it behind.' };
}

export function refused(path: string, reason: string): UnusedItem {
  return { kind: 'refused', path, reason };
}

export function refusedLink(path: string): UnusedItem {
  return refused(path, 'It is a link, and links are not followed.');
}

export function isUnused(item: Item): item is UnusedItem {
  return 'reason' in item;
}

/** The items of an archive, each path tidied and once only. */
export function inArchive(entries: readonly Item[]): Item[] {
  const items = entries.map((entry): Item => {
    const name = entry.path.replaceAll('\\', '/');
    if (win32.parse(name).root !== '' || name.split('/').includes('..'))
      return refused(name, 'Its name reaches outside the archive.');
    const path = posix.normalize(name).replace(/\/$/, '');
    return clutterOn(path) ?? { ...entry, path };
  });
  return [...new Map(items.map((it) => [it.path, it])).values()].filter((it) => it.path !== '.');
}

/** The ending of any kind of archive, and of those that can be opened. */
export const ARCHIVE_ENDING: RegExp = /(\.tar)?\.(zip|rar|7z|tar|tgz|gz|bz2|xz)$/i;
export const OPENED_ENDING: RegExp = /\.(zip|tar|tgz|tar\.gz)$/i;
