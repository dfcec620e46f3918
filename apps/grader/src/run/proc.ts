// What Linux tells of processes in /proc. On other systems, and for a process that has ended, it is nothing.
import { readdirSync, readFileSync, statfsSync, statSync, type Stats } from 'node:fs';

export function readProc(path: string): string | undefined {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return undefined;
  }
}

export function allProcesses(): string[] {
  return numbersIn('/proc');
}

export function threadsOf(pid: string): string[] {
  return numbersIn(`/proc/${pid}/task`);
}

export function parentOf(pid: string): string | undefined {
  return /\) \S (\d+) [^)]*$/.exec(readProc(`${pid}/stat`) ?? '')?.[1];
}

export function memoryBytesOf(pid: string): number {
  return 1024 * Number(/^VmRSS:\s*(\d+)/m.exec(readProc(`${pid}/status`) ?? '')?.[1] ?? 0);
}

/** What a process keeps in a folder, if it sees another file system there than we do. */
export function bytesInOwnMount(pid: string, folder: string): number {
  try {
    const theirs = `/proc/${pid}/root${folder}`;
    const { blocks, bfree, bsize } = statfsSync(theirs);
    return statSync(theirs).dev === statSync(folder).dev ? 0 : (blocks - bfree) * bsize;
  } catch {
    return 0;
  }
}

/** For how long in all a thread has been ready to run, while others had the processors. */
export function millisecondsQueued(pid: string, thread: string): number {
  const [, nanoseconds = 0] = readProc(`${pid}/task/${thread}/schedstat`)?.split(' ') ?? [];
  return Number(nanoseconds) / 1e6;
}

/** The files that it has open, and that are in no folder. They take up the disk all the same. */
export function deletedFilesOf(pid: string): Stats[] {
  return numbersIn(`/proc/${pid}/fd`).flatMap((descriptor) => {
    try {
      return [statSync(`/proc/${pid}/fd/${descriptor}`)].filter(({ nlink }) => nlink === 0);
    } catch {
      return [];
    }
  });
}

function numbersIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => /^\d+$/.test(name));
  } catch {
    return [];
  }
}
