import { createReadStream, lstatSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { reasonFor } from '../support/errors.js';
import { clutterOn, refused, refusedLink, type Contents, type Item } from './item.js';

/** Lists a folder, to any depth. Throws only if the folder itself cannot be read. */
export function openFolder(root: string): Contents {
  const itemsIn = (folder: string): Item[] =>
    readdirSync(join(root, folder))
      .sort()
      .flatMap((name) => itemsAt(posix.join(folder, name)));

  function itemsAt(path: string): Item[] {
    try {
      const item = clutterOn(path) ?? itemOnDisk(join(root, path), path);
      return item.kind === 'folder' ? [item, ...itemsIn(path)] : [item];
    } catch (error) {
      return [refused(path, `It cannot be read: ${reasonFor(error)}.`)];
    }
  }

  return { items: itemsIn(''), close: (): void => {} };
}

/** What is at `place` on the disk, to be known as `path`. */
export function itemOnDisk(place: string, path: string): Item {
  const stats = lstatSync(place);
  if (stats.isDirectory()) return { kind: 'folder', path };
  if (stats.isSymbolicLink()) return refusedLink(path);
  if (!stats.isFile()) return refused(path, 'It is neither a file nor a folder.');
  return { kind: 'file', path, bytes: stats.size, read: () => createReadStream(place) };
}
