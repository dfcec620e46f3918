// Each student is graded in a process of their own, which has a bare environment, and whose end costs nobody else.
import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { IS_WINDOWS } from '../../console/platform.js';
import type { Findings } from '../assignment.js';
import { cannotTell } from '../marks/mark.js';
import type { Job } from './job.js';
import { GRACE_MILLISECONDS, killAllWorkingIn, SCRATCH_VARIABLE, type Reaper } from './reaper.js';

const INHERITED = ['PATH', 'SystemRoot', 'PATHEXT', 'COMSPEC', 'DEVELOPER_DIR', 'SDKROOT'];

/** Has a new process do one job, and leaves nothing of it running. `module` calls `serveJob`. */
export async function inWorker(module: URL, job: Job, reaper: Reaper): Promise<Findings> {
  const { root, home } = job.scratch;
  const env = {
    ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
    ...Object.fromEntries(
      ['HOME', 'USERPROFILE', 'TMPDIR', 'TEMP', 'TMP'].map((name) => [name, home]),
    ),
    [SCRATCH_VARIABLE]: root,
    LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
    TERM: 'dumb',
  };
  // Detached, it does not get the terminal's Ctrl-C, which would pass for a fault in grading.
  const worker = fork(fileURLToPath(module), {
    env,
    detached: !IS_WINDOWS,
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  reaper.watch(worker);

  let findings = cannotTell('The process that was grading it was ended. Grade it again.');
  const finish = (found: Findings): void => {
    findings = found;
    if (worker.connected) worker.disconnect();
    setTimeout(() => worker.kill('SIGKILL'), GRACE_MILLISECONDS).unref();
  };
  const { minutes } = job.limits;
  const tooLong = cannotTell(`Grading it took over ${minutes} minutes, and was stopped.`);
  const timer = setTimeout(finish, minutes * 60_000, tooLong);
  await new Promise((resolve) => {
    worker.on('message', finish).on('error', resolve).on('exit', resolve).send(job);
  });
  clearTimeout(timer);
  killAllWorkingIn(root);
  return findings;
}

/** The worker's side. It ends when the grader lets go of it, or is gone. */
export function serveJob(examine: (job: Job) => Promise<Findings>): void {
  process.once('message', (job: Job) => {
    // Only an exit runs the handlers that kill what is running.
    for (const event of ['disconnect', 'SIGTERM', 'SIGINT', 'SIGHUP'])
      process.once(event, () => process.exit());
    if (!process.connected) process.exit();
    void examine(job)
      .catch((error: unknown) => cannotTell('Parlor itself failed on it.', String(error)))
      .then((findings) => process.send?.(findings));
  });
}
