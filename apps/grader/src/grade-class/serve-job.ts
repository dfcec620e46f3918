// The worker's side: it examines one student's copy, and ends when the grader lets go of it.
import type { Answers } from '@parlor/checks';
import { notChecked, type Assignment, type Findings, type LoadAssignment } from '../assignment.js';
import { becomeUserIn } from '../run/unprivileged.js';
import { examine } from './examine.js';
import type { Job } from './worker.js';

export function serveJob(load: LoadAssignment): void {
  process.once('message', (job: Job) => {
    // Only an exit runs the handlers that kill what is running.
    for (const event of ['disconnect', 'SIGTERM', 'SIGINT', 'SIGHUP'])
      process.once(event, () => process.exit());
    if (!process.connected) process.exit();
    void load(job.assignment, Object.fromEntries(job.ownFlags.map((it) => [it.name, it.value])))
      .then((assignment) => findingsOn(job, assignment))
      .catch((error: unknown) =>
        notChecked('our limit or fault', 'Parlor itself failed on it.', String(error)),
      )
      .then((findings) => process.send?.(findings));
  });
}

async function findingsOn(job: Job, assignment: Assignment): Promise<Findings> {
  const { user, scratch, seed, timeout } = job;
  if (user) becomeUserIn(user, scratch.root);
  const answers = job.answers
    .flatMap((bytes) => assignment.checker.readAnswers?.(bytes, () => {}) ?? [])
    .reduce<Answers | undefined>((all, more) => all?.before(more) ?? more, undefined);
  const examined = await examine(job, assignment, { seed, timeout, answers });
  const { checks, notes, repeatable, runs } = examined;
  return { checks, notes, repeatable, runs };
}
