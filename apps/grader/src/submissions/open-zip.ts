import { BlobReader, ZipReader, type Entry, type FileEntry } from '@zip.js/zip.js/lib/zip-core.js';
import { isUtf8 } from 'node:buffer';
import { openAsBlob } from 'node:fs';
import { inArchive, refused, refusedLink, type Item } from './item.js';

/** Lists a zip, and unpacks nothing until it is read. Throws if it is torn, or has over `mostEntries`. */
export async function openZip(file: string, mostEntries: number = Infinity): Promise<Item[]> {
  // Any stricter, and it would refuse the whole zip for one bad name.
  const options = { strictness: 'tolerant', checkCrc32: true, useWebWorkers: false } as const;
  const zip = new ZipReader(new BlobReader(await openAsBlob(file)), options);
  const items: Item[] = [];
  for await (const entry of zip.getEntriesGenerator()) {
    if (items.push(itemOf(entry)) > mostEntries)
      throw new Error(`it holds over ${mostEntries.toLocaleString('en')} files`);
  }
  return inArchive(items);
}

function itemOf(entry: Entry): Item {
  const path = entry.filename;
  if (entry.directory || path.endsWith('\\')) return { kind: 'folder', path };
  if (entry.symlink) return refusedLink(path);
  if (entry.encrypted) return refused(path, 'It needs a password.');
  const isNameGuessed = !isUtf8(entry.rawFilename);
  return {
    kind: 'file',
    path,
    bytes: entry.uncompressedSize,
    isNameGuessed,
    read: () => read(entry),
  };
}

async function* read(entry: FileEntry): AsyncGenerator<Uint8Array, void, void> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const written = entry.getData(writable, { preventClose: true }).then(
    () => writable.close(),
    (cause: unknown) => writable.abort(new Error('it is damaged', { cause })),
  );
  written.catch(() => {}); // The reader has stopped first.
  yield* readable;
}
