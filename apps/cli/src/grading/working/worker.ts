// Each student is graded in a process of their own, which has a bare environment, and whose end costs nobody else.
import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { IS_WINDOWS } from '../../console/platform.js';
import type { Findings } from '../assignment.js';
import { cannotTell } from '../marks/mark.js';
import { removeScratch } from '../scratch.js';
import type { Job } from './job.js';

const MOST_MINUTES = 30;
const INHERITED = ['PATH', 'SystemRoot', 'PATHEXT', 'COMSPEC', 'DEVELOPER_DIR', 'SDKROOT'];

/** Has a new process do one job. `module` calls `serveJob`. */
export function inWorker(module: URL, job: Job): Promise<Findings> {
  const { home } = job.scratch;
  const env = {
    ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
    ...Object.fromEntries(
      ['HOME', 'USERPROFILE', 'TMPDIR', 'TEMP', 'TMP'].map((name) => [name, home]),
    ),
    LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
    TERM: 'dumb',
  };
  // Detached, it outlives a kill of ours for long enough to clean up.
  const worker = fork(fileURLToPath(module), {
    env,
    detached: !IS_WINDOWS,
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let findings = cannotTell('The process that was grading it was ended. Grade it again.');
  const finish = (found: Findings): void => {
    findings = found;
    if (worker.connected) worker.disconnect();
  };
  const tooLong = cannotTell(`Grading it took over ${MOST_MINUTES} minutes, and was stopped.`);
  const timer = setTimeout(finish, MOST_MINUTES * 60_000, tooLong);
  return new Promise<void>((resolve) => {
    worker.on('message', finish).on('error', resolve).on('exit', resolve).send(job);
  }).then(() => {
    clearTimeout(timer);
    return findings;
  });
}

/** The worker's side. It ends when the grader lets go of it, or is gone. */
export function serveJob(examine: (job: Job) => Promise<Findings>): void {
  process.once('message', (job: Job) => {
    const leave = (): never => {
      // Added last, so that it follows the handlers that kill what is running.
      process.once('exit', () => removeScratch(job.scratch));
      process.exit();
    };
    for (const event of ['disconnect', 'SIGTERM', 'SIGINT', 'SIGHUP']) process.once(event, leave);
    if (!process.connected) leave();
    void examine(job)
      .catch((error: unknown) => cannotTell('Parlor itself failed on it.', String(error)))
      .then((findings) => process.send?.(findings));
  });
}
