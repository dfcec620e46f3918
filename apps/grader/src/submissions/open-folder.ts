import { createReadStream, lstatSync, readdirSync } from 'node:fs';
import { posix, resolve, sep } from 'node:path';
import { reasonFor } from '../support/errors.js';
import { studentsText } from '../support/students-text.js';
import { clutterOn, refused, refusedLink, type Item } from './item.js';

/** Lists a folder, to any depth. Throws only if the folder itself cannot be read. */
export function openFolder(root: string): Item[] {
  // A name on the disk is bytes, which need not be UTF-8.
  const itemsIn = (place: Buffer, folder: string): Item[] =>
    readdirSync(place, 'buffer')
      .map((bytes) => ({ bytes, name: studentsText(bytes) }))
      .sort((one, other) => (one.name < other.name ? -1 : 1))
      .flatMap(({ bytes, name }) =>
        itemsAt(Buffer.concat([place, Buffer.from(sep), bytes]), posix.join(folder, name)),
      );

  function itemsAt(place: Buffer, path: string): Item[] {
    try {
      const item = clutterOn(path) ?? itemOnDisk(place, path);
      return item.kind === 'folder' ? [item, ...itemsIn(place, path)] : [item];
    } catch (error) {
      return [refused(path, `It cannot be read: ${reasonFor(error)}.`)];
    }
  }

  return itemsIn(Buffer.from(resolve(root)), '');
}

/** What is at `place` on the disk, to be known as `path`. */
export function itemOnDisk(place: string | Buffer, path: string): Item {
  const stats = lstatSync(place);
  if (stats.isDirectory()) return { kind: 'folder', path };
  if (stats.isSymbolicLink()) return refusedLink(path);
  if (!stats.isFile()) return refused(path, 'It is neither a file nor a folder.');
  return { kind: 'file', path, bytes: stats.size, read: () => createReadStream(place) };
}
