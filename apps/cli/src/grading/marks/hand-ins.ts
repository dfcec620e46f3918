// Which of a student's hand-ins counts.
import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { MOST_MEBIBYTES } from '../download/copy.js';
import type { Submission } from '../download/find-submissions.js';

/** What a folder of marks knows of one student's hand-ins. Each is known by a digest. */
export interface HandIns {
  readonly current: string;
  readonly earlier: readonly string[];
  /** The current one's, on a site that numbers its files. */
  readonly fileId?: number;
}

/** A hand-in in a download. It may be known by more than one digest, and the first is kept. */
export interface HandIn {
  readonly digests: readonly [string, ...string[]];
  readonly fileId?: number;
}

export type Standing = 'first' | 'same' | 'later' | 'earlier';

export function standingOf({ digests, fileId }: HandIn, held: HandIns | undefined): Standing {
  if (!held) return 'first';
  if (fileId !== undefined && held.fileId !== undefined && fileId !== held.fileId)
    return fileId > held.fileId ? 'later' : 'earlier';
  if (digests.includes(held.current)) return 'same';
  return digests.some((digest) => held.earlier.includes(digest)) ? 'earlier' : 'later';
}

/** The history once `handIn` is the one that counts. */
export function withCurrent({ digests, fileId }: HandIn, held: HandIns | undefined): HandIns {
  const seen = held ? [...held.earlier, held.current] : [];
  return { current: digests[0], earlier: seen.filter((it) => !digests.includes(it)), fileId };
}

/**
 * Stands for the files as they were handed in. It is the same in every download, zipped or not,
 * and must stay so in every release, or an old download would pass for new work.
 */
export async function digestOf({ parts }: Submission): Promise<string> {
  const files = parts.flatMap(({ item, place }) =>
    item.kind === 'file' ? { ...item, place: posix.normalize(place).normalize() } : [],
  );
  const isReadable = files.reduce((sum, { bytes }) => sum + bytes, 0) <= MOST_MEBIBYTES * 2 ** 20;
  const digests: string[] = [];
  for (const { place, bytes, read } of files) {
    const hash = createHash('sha256').update(`${place}\0${bytes}\0`);
    try {
      if (isReadable) for await (const chunk of read()) hash.update(chunk);
    } catch {
      // Unpacking will say what is wrong with it.
    }
    digests.push(hash.digest('hex'));
  }
  return createHash('sha256').update(digests.sort().join()).digest('hex');
}
