// Each student is graded in a process of their own, which has a bare environment, and whose end costs nobody else.
import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { IS_WINDOWS } from '../support/platform.js';
import { notChecked, type Findings } from '../assignment.js';
import type { Scratch } from '../build/builder.js';
import type { Settings } from './options.js';
import { GRACE_MILLISECONDS, killAllWorkingIn, SCRATCH_VARIABLE, type Reaper } from './reaper.js';

const INHERITED = ['PATH', 'SystemRoot', 'PATHEXT', 'COMSPEC', 'DEVELOPER_DIR', 'SDKROOT'];

/** What a worker is sent. It answers with `Findings`. */
export interface Job extends Settings {
  readonly scratch: Scratch;
  readonly files: readonly string[];
  /** The bytes of answers files, the most particular first. */
  readonly answers: readonly Uint8Array[];
}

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

  let findings = notChecked(
    'our limit or fault',
    'The process that was grading it was ended. Grade it again.',
  );
  const finish = (found: Findings): void => {
    findings = found;
    if (worker.connected) worker.disconnect();
    setTimeout(() => worker.kill('SIGKILL'), GRACE_MILLISECONDS).unref();
  };
  const { minutes } = job.limits;
  const tooLong = notChecked(
    'our limit or fault',
    `Grading it took over ${minutes} minutes, and was stopped.`,
  );
  const timer = setTimeout(finish, minutes * 60_000, tooLong);
  await new Promise((resolve) => {
    worker.on('message', finish).on('error', resolve).on('exit', resolve).send(job);
  });
  clearTimeout(timer);
  killAllWorkingIn(root);
  return findings;
}
