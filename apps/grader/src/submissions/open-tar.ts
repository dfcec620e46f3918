import { unpackTar, type ParsedTarEntryWithData } from 'modern-tar';
import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { MOST_MEBIBYTES } from './copy.js';
import { inArchive, refused, refusedLink, type Item } from './item.js';

/** A tar has no index, so all of it is read at once. Throws if it is torn, or too large. */
export async function openTar(file: string): Promise<Item[]> {
  const bytes = await readFile(file);
  const limit = { maxOutputLength: MOST_MEBIBYTES * 2 ** 20 };
  const tar = /gz$/i.test(file) ? gunzipSync(bytes, limit) : bytes;
  return inArchive((await unpackTar(tar, { strict: true })).map(itemOf));
}

function itemOf({ header, data = new Uint8Array() }: ParsedTarEntryWithData): Item {
  const { name: path, type } = header;
  if (type === 'directory') return { kind: 'folder', path };
  if (type === 'link' || type === 'symlink') return refusedLink(path);
  if (type !== 'file') return refused(path, 'It is neither a file nor a folder.');
  return { kind: 'file', path, bytes: data.length, read: () => Readable.from([data]) };
}
