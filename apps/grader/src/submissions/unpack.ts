import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { join, posix } from 'node:path';
import { reasonFor } from '../support/errors.js';
import { groupBy } from '../support/group-by.js';
import { isBelow, isDocument } from '../support/paths.js';
import { readSiteName, siteNamed } from './sites.js';
import { Copy, MOST_FILES, pathInCopy, TooLarge } from './copy.js';
import type { PlacedItem, Submission } from './find-submissions.js';
import { latestFirst } from './site.js';
import { ARCHIVE_ENDING, OPENED_ENDING, type Item } from './item.js';
import { openTar } from './open-tar.js';
import { openZip } from './open-zip.js';

const DEEPEST_ARCHIVE = 2;
/** Leaves room for clutter, such as a .git folder, which is not unpacked and does not count. */
const MOST_ZIP_ENTRIES = 20 * MOST_FILES;
const NO_ZIP = /^(End of central directory|File format is not recognized).*/s;

const BINARY_ENDING = /\.(o|obj|a|lib|so|dylib|dll|exe|gch|pch|pdb|ilk|class|jar|pyc)$/i;
/** How programs start on Linux, on macOS and on Windows, in hexadecimal. */
const BINARY_START = /^(7f454c46|c[ef]faedfe|cafebabe|4d5a..00)/;

/** A submission, ready to be built. */
export interface Unpacked {
  readonly copy: Copy;
  /** Why it cannot be graded, whatever is in it. */
  readonly refusal?: string;
}

/**
 * Copies a submission to an empty folder, as source: archives opened, names restored, binaries left out.
 * A file that the grader's `commands` name keeps that name.
 */
export async function unpack(
  { parts, site }: Submission,
  folder: string,
  commands: string = '',
): Promise<Unpacked> {
  const copy = new Copy(folder);
  try {
    const latest = latestOf(parts, copy);
    await copy.add(latest.map((part) => ({ ...part, origin: part.item.path })));
    restoreNames(copy, latest, site, commands);
    for (let depth = 1; depth <= DEEPEST_ARCHIVE; depth++) {
      for (const archive of copy.files.filter(canBeOpened)) await expand(copy, archive);
    }
    dropWhatIsNoSource(copy);
  } catch (error) {
    const isTooLarge = error instanceof TooLarge;
    return {
      copy,
      refusal: isTooLarge ? error.message : `It cannot be unpacked: ${reasonFor(error)}.`,
    };
  }
  const refusal = 'It holds a whole class’s download. Give that to parlor grade by itself.';
  return isClass(copy) ? { copy, refusal } : { copy };
}

const REPLACED = 'A later upload has the same name.';

/** Canvas lets a student hand in two files of one name. */
function latestOf(parts: readonly PlacedItem[], copy: Copy): PlacedItem[] {
  return groupBy(parts, ({ place }) => place).flatMap(([, same]) => {
    const sorted = same.toSorted(latestFirst);
    for (const { item } of sorted.slice(1).filter(({ item }) => item.kind === 'file'))
      copy.unused.push({ kind: 'clutter', path: item.path, reason: REPLACED });
    return sorted.slice(0, 1);
  });
}

function restoreNames(
  copy: Copy,
  parts: readonly PlacedItem[],
  site: string | null,
  commands: string,
): void {
  const files = parts
    .filter(({ fileId }) => fileId !== undefined)
    .toSorted(latestFirst)
    .map(({ place }) => pathInCopy(place))
    .filter((name) => copy.files.includes(name))
    .reverse();
  const texts = files
    .filter(
      (file) => !canBeOpened(file) && (!isDocument(file) || /makefile|cmakelists/i.test(file)),
    )
    // A file's heading often names the file itself, which is no use of that name.
    .map((file) => readFileSync(join(copy.folder, file), 'utf8').replaceAll(file, ''));
  const restored = siteNamed(site)?.restoreNames?.(files, [commands, ...texts].join('\n')) ?? [];
  for (const { file, name, replaces } of restored) {
    for (const earlier of replaces) copy.drop(earlier, 'clutter', REPLACED);
    if (!existsSync(join(copy.folder, name))) copy.rename(file, name);
  }
}

/** Puts a folder in the place of an archive. */
async function expand(copy: Copy, archive: string): Promise<void> {
  const stem = archive.replace(OPENED_ENDING, '');
  if (copy.files.some((file) => isBelow(stem, file) && !isDocument(file)))
    return copy.drop(archive, 'clutter', 'It is unpacked beside it already.');
  // A name such as "...zip" must not become "..".
  const isTaken = copy.files.some((file) => file === stem || isBelow(stem, file));
  const folder = /(^|\/)\.*$/.test(stem) || isTaken ? `${stem}-zip` : stem;

  const [file, origin] = [join(copy.folder, archive), copy.originOf(archive)];
  let items: Item[];
  try {
    items = await (/\.zip$/i.test(file) ? openZip(file, MOST_ZIP_ENTRIES) : openTar(file));
  } catch (error) {
    const reason = reasonFor(error).replace(NO_ZIP, 'it is torn, or no zip');
    return copy.drop(archive, 'refused', `It cannot be opened: ${reason}.`);
  }
  const placed = items.map((item) => ({
    item,
    place: `${folder}/${item.path}`,
    origin: `${origin}/${item.path}`,
  }));
  await copy.add(placed, archive);
}

function canBeOpened(file: string): boolean {
  return OPENED_ENDING.test(file);
}

function dropWhatIsNoSource(copy: Copy): void {
  for (const file of copy.files) {
    if (canBeOpened(file))
      copy.drop(file, 'refused', 'It is an archive within two others, which is too deep.');
    else if (ARCHIVE_ENDING.test(file))
      copy.drop(file, 'refused', 'Only .zip, .tar, .tar.gz and .tgz can be opened.');
    else if (BINARY_ENDING.test(file) || BINARY_START.test(firstBytesOf(join(copy.folder, file))))
      copy.drop(file, 'clutter', 'It is a binary, and programs are built from source.');
  }
}

function firstBytesOf(path: string): string {
  const [descriptor, bytes] = [openSync(path, 'r'), Buffer.alloc(4)];
  const length = readSync(descriptor, bytes);
  closeSync(descriptor);
  return bytes.toString('hex', 0, length);
}

function isClass({ files }: Copy): boolean {
  const folders = new Set(files.flatMap((file) => file.split('/').slice(0, -1)));
  const inFolders = [...folders].flatMap((name) => readSiteName(name) ?? []);
  const loose = files
    .flatMap((file) => readSiteName(posix.basename(file)) ?? [])
    .filter(({ isDoubtful }) => !isDoubtful);
  const sites = [...inFolders, ...loose];
  return sites.some(({ name, id }) => name !== sites[0]?.name && id !== sites[0]?.id);
}
