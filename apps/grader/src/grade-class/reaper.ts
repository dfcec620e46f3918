// A run that is killed can tidy nothing, and a worker that is busy does not notice. So a process that
// has nothing else to do waits for the run's end, however it comes, and leaves nothing of it behind.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { killAll, killIfThere, processesMarked } from '../run/marked-processes.js';
import { removeScratchFolder, withScratchFolder } from '../support/scratch.js';

/** The variable by which a worker, and all that it starts, names its scratch space. */
export const SCRATCH_VARIABLE: string = 'PARLOR_SCRATCH';

/** Where there is no /proc, only a worker can find its programs, so it is given this long to end them. */
export const GRACE_MILLISECONDS: number = 300;

export interface Reaper {
  /** The folder for all of the run's scratch space. */
  readonly folder: string;
  readonly watch: (worker: ChildProcess) => void;
}

/** `module` calls `reap`. */
export function withReaper<Result>(
  module: URL,
  use: (reaper: Reaper) => Promise<Result>,
): Promise<Result> {
  return withScratchFolder(async (folder) => {
    const child = fork(fileURLToPath(module), [folder], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
    });
    const ended = once(child, 'exit');
    child.stdin?.on('error', () => {});
    const watch = (worker: ChildProcess): void => {
      child.stdin?.write(`started ${worker.pid}\n`);
      worker.once('exit', () => child.stdin?.write(`ended ${worker.pid}\n`));
    };
    try {
      return await use({ folder, watch });
    } finally {
      child.stdin?.end();
      await ended;
    }
  });
}

/** The reaper's side. Its input ends when the run does. */
export async function reap(folder: string): Promise<void> {
  // A signal to all of Node's processes ends the run, and so this one soon after.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
  const workers = new Set<string>();
  for await (const line of createInterface(process.stdin)) {
    const [event, pid = ''] = line.split(' ');
    if (event === 'started') workers.add(pid);
    else workers.delete(pid);
  }
  if (workers.size > 0) await setTimeout(GRACE_MILLISECONDS);
  killAllWorkingIn(folder);
  for (const pid of workers) killIfThere(Number(pid));
  removeScratchFolder(folder);
}

export function killAllWorkingIn(folder: string): void {
  killAll(() => processesMarked(`${SCRATCH_VARIABLE}=${folder}`));
}
