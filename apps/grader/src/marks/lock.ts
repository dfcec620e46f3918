import { setTimeout } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { quotePath } from '@parlor/input';
import { cannot } from '../support/errors.js';

/** A run renews its lock more often than this, so an older one is that of a run that was killed. */
const STALE_SECONDS = 10;
const RETRY_MILLISECONDS = 200;

export interface LockListener {
  readonly onLockWait: (message: string) => void;
  /** Another run has taken the folder, so this one must write no more. */
  readonly onLockLost: (message: string) => void;
}

/** Waits until no other run has the folder, and keeps the others out until `use` has ended. */
export async function withLock<Result>(
  folder: string,
  lockfilePath: string,
  listener: LockListener,
  use: () => Promise<Result>,
): Promise<Result> {
  const tryToLock = (): Promise<(() => Promise<void>) | undefined> =>
    lock(lockfilePath, {
      lockfilePath,
      realpath: false,
      stale: 1000 * STALE_SECONDS,
      onCompromised,
    }).catch((error: NodeJS.ErrnoException) =>
      error.code === 'ELOCKED' ? undefined : Promise.reject(cannot('write', folder, error)),
    );
  const onCompromised = (): void =>
    listener.onLockLost(
      `Another run took over ${quotePath(folder)} while this one was paused. Give the command again.`,
    );

  let release = await tryToLock();
  if (!release)
    listener.onLockWait(
      `Waiting for another run that is grading into ${quotePath(folder)}. If it was killed, this takes ${STALE_SECONDS} s.`,
    );
  while (!release) release = await setTimeout(RETRY_MILLISECONDS).then(tryToLock);
  try {
    return await use();
  } finally {
    await release();
  }
}
