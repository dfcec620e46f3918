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

export interface ThreadUse {
  /** R if it is running or ready to, D if it is waiting for the system, and Z if it has ended. */
  readonly state: string;
  /** In milliseconds. A wait for a processor is added only once it is over. */
  readonly ran: number;
  readonly queued: number;
}

export function useOf(pid: string, thread: string): ThreadUse {
  const folder = `${pid}/task/${thread}`;
  const [ran = 0, queued = 0] = readProc(`${folder}/schedstat`)?.split(' ') ?? [];
  return { state: stateOf(folder), ran: Number(ran) / 1e6, queued: Number(queued) / 1e6 };
}

export function stateOf(folder: string): string {
  return /\) (\S) [^)]*$/.exec(readProc(`${folder}/stat`) ?? '')?.[1] ?? 'Z';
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
