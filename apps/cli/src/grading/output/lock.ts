import { setTimeout } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { cannotWrite, EXIT_CODE, quotePath } from '../../console/failure.js';

/** A run renews its lock more often than this, so an older one is that of a run that was killed. */
const STALE_SECONDS = 10;
const RETRY_MILLISECONDS = 200;

/** Waits until no other run has the folder, and keeps the others out until `use` has ended. */
export async function withLock<Result>(
  folder: string,
  lockfilePath: string,
  use: () => Promise<Result>,
): Promise<Result> {
  const tryToLock = (): Promise<(() => Promise<void>) | undefined> =>
    lock(folder, { lockfilePath, stale: 1000 * STALE_SECONDS, onCompromised }).catch(
      (error: NodeJS.ErrnoException) =>
        error.code === 'ELOCKED' ? undefined : Promise.reject(cannotWrite(folder, error)),
    );
  function onCompromised(): void {
    process.stderr.write(
      `Error: Another run took over ${quotePath(folder)} while this one was paused. Give the command again.\n`,
    );
    process.exit(EXIT_CODE.failed);
  }

  let release = await tryToLock();
  if (!release)
    process.stderr.write(
      `Waiting for another run that is grading into ${quotePath(folder)}. If it was killed, this takes ${STALE_SECONDS} s.\n`,
    );
  while (!release) release = await setTimeout(RETRY_MILLISECONDS).then(tryToLock);
  try {
    return await use();
  } finally {
    await release();
  }
}
