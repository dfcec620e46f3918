// The worker's side: it builds and checks one student's copy, and ends when the grader lets go of it.
import type { Answers, Verdict } from '@parlor/checks';
import { sep } from 'node:path';
import { BUILT, notChecked, type Assignment, type Findings } from '../assignment.js';
import { Builder, type Scratch } from '../build/builder.js';
import type { Candidate } from '../build/candidate.js';
import { candidatesIn } from '../build/find-programs.js';
import { NotBuilt } from '../build/not-built.js';
import { readProject } from '../build/read-project.js';
import { notesOn } from '../marks/expectations.js';
import { makeFixedClock } from '../run/fixed-clock.js';
import { becomeUserIn } from '../run/unprivileged.js';
import { checkAll } from './several-programs.js';
import { studentRunner } from './student-runner.js';
import type { Job } from './worker.js';

/** `load` is given an assignment's id and its own flags. */
export function serveJob(load: (id: string, flags: object) => Promise<Assignment>): void {
  process.once('message', (job: Job) => {
    // Only an exit runs the handlers that kill what is running.
    for (const event of ['disconnect', 'SIGTERM', 'SIGINT', 'SIGHUP'])
      process.once(event, () => process.exit());
    if (!process.connected) process.exit();
    void load(job.assignment, Object.fromEntries(job.ownFlags.map((it) => [it.name, it.value])))
      .then((assignment) => examine(job, assignment))
      .catch((error: unknown) =>
        notChecked('our limit or fault', 'Parlor itself failed on it.', String(error)),
      )
      .then((findings) => process.send?.(findings));
  });
}

async function examine(job: Job, { checker }: Assignment): Promise<Findings> {
  const { scratch, seed, timeout } = job;
  if (job.user) becomeUserIn(job.user, scratch.root);
  const project = readProject(scratch.copy, job.files);
  const builder = new Builder(scratch, job);
  const clock = makeFixedClock(scratch.home);
  let repeatable = true;
  const answers = job.answers
    .flatMap((bytes) => checker.readAnswers?.(bytes, () => {}) ?? [])
    .reduce<Answers | undefined>((all, more) => all?.before(more) ?? more, undefined);

  async function checksOf({ build }: Candidate): Promise<Verdict[]> {
    const run = studentRunner(builder.confine({ ...(await build()), clock }), project, scratch);
    const report = await checker.check(run, { seed, timeout, answers });
    builder.notes.push(...report.notes);
    repeatable &&= report.repeatable;
    return [BUILT, ...report.checks];
  }

  const checks = await candidatesIn(project, builder, job.commands).then(
    (candidates) => checkAll(candidates, (it) => checksOf(it).catch(asVerdicts), builder.notes),
    asVerdicts,
  );
  const notes = [...new Set([...builder.notes, ...notesOn(project, job.expected)])];
  const tidy = (text: string): string => withoutScratch(text, scratch);
  return {
    checks: checks.map((it) => ({ ...it, reason: tidy(it.reason), evidence: tidy(it.evidence) })),
    notes: notes.map(tidy),
    repeatable,
  };
}

function asVerdicts(error: unknown): Verdict[] {
  if (!(error instanceof NotBuilt)) throw error;
  return [...notChecked(error.obstacle, error.message, error.evidence).checks];
}

function withoutScratch(text: string, { copy, home, root }: Scratch): string {
  return [copy + sep, home + sep, copy, home, root].reduce(
    (rest, path) => rest.replaceAll(path, ''),
    text,
  );
}
