// Which of a student's hand-ins counts.
import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { MOST_MEBIBYTES } from '../submissions/copy.js';
import type { Submission } from '../submissions/find-submissions.js';
import type { StudentRecord } from './record.js';

type History = StudentRecord['handIns'];

export interface HandIn extends Pick<Submission, 'fileIds'> {
  readonly digest: string;
}

export type Standing = 'first' | 'same' | 'later' | 'earlier';

export function standingOf({ digest, fileIds = [] }: HandIn, held: History | undefined): Standing {
  if (!held) return 'first';
  // A file id that the current hand-in has too is that hand-in's, perhaps mended.
  const [latest, heldIds = []] = [Math.max(...fileIds), held.fileIds];
  if (fileIds.length > 0 && heldIds.length > 0 && !heldIds.includes(latest))
    return latest > Math.max(...heldIds) ? 'later' : 'earlier';
  if (digest === held.current) return 'same';
  return held.earlier.includes(digest) ? 'earlier' : 'later';
}

/** The history once `handIn` is the one that counts. */
export function withCurrent({ digest, fileIds = [] }: HandIn, held: History | undefined): History {
  const seen = [...(held?.earlier ?? []), held?.current ?? []].flat();
  const isMended = held?.fileIds?.includes(Math.max(...fileIds));
  return {
    current: digest,
    earlier: seen.filter((it) => it !== digest),
    fileIds: isMended ? held?.fileIds : fileIds,
  };
}

/**
 * Stands for the files as they were handed in. It is the same in every download, zipped or not,
 * and must stay so in every release, or an old download would pass for new work.
 */
export async function digestOfHandIn({ parts }: Submission): Promise<string> {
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
