import { isUtf8 } from 'node:buffer';
import { constants } from 'node:fs';
import { posix, win32 } from 'node:path';
import { crc32 } from 'node:zlib';
import { getFileNameLowLevel, openPromise, type Entry, type ZipFile } from 'yauzl';
import { clutterOn, refused, refusedLink, type Contents, type Item } from './item.js';

const NAME_IS_UTF8 = 0x800;

/** Lists a zip, and unpacks nothing until it is read. Throws if it is torn, or has over `mostEntries`. */
export async function openZip(file: string, mostEntries: number = Infinity): Promise<Contents> {
  // With decodeStrings, yauzl would refuse the whole zip for one bad name.
  const zip = await openPromise(file, { autoClose: false, decodeStrings: false });
  try {
    if (zip.entryCount > mostEntries)
      throw new Error(`it holds ${zip.entryCount.toLocaleString('en')} files`);
    const items = new Map<string, Item>();
    for await (const entry of zip.eachEntry()) {
      const item = itemOf(zip, entry);
      if (item.path !== '.') items.set(item.path, item);
    }
    return { items: [...items.values()], close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

function itemOf(zip: ZipFile, entry: Entry): Item {
  const name = nameOf(entry);
  if (win32.parse(name).root !== '' || name.split('/').includes('..'))
    return refused(name, 'Its name reaches outside the zip.');
  const path = posix.normalize(name).replace(/\/$/, '');
  const clutter = clutterOn(path);
  if (clutter) return clutter;
  if (name.endsWith('/')) return { kind: 'folder', path };
  const unixMode = entry.externalFileAttributes >>> 16;
  if ((unixMode & constants.S_IFMT) === constants.S_IFLNK) return refusedLink(path);
  if (entry.isEncrypted()) return refused(path, 'It needs a password.');
  return { kind: 'file', path, bytes: entry.uncompressedSize, read: () => read(zip, entry) };
}

/** macOS writes names in UTF-8, and does not say so. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = isUtf8(fileNameRaw) ? NAME_IS_UTF8 : generalPurposeBitFlag;
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

/** yauzl holds an entry to its stated size, and leaves its checksum to us. */
async function* read(zip: ZipFile, entry: Entry): AsyncGenerator<Uint8Array, void, void> {
  let checksum = 0;
  for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error('it is damaged');
}
