import type { Answers, Check } from '@parlor/checks';
import { sep } from 'node:path';
import type { Examiner, Findings } from '../assignment.js';
import { candidatesIn } from '../building/build.js';
import type { Candidate } from '../building/candidate.js';
import { NotBuilt } from '../building/not-built.js';
import { Project } from '../building/project.js';
import { prepareSources } from '../building/sources.js';
import { Workshop } from '../building/workshop.js';
import { notesOn } from '../marks/expectations.js';
import { buildCheck } from '../marks/mark.js';
import { becomeNobodyIn } from '../running/unprivileged.js';
import type { Scratch } from '../scratch.js';
import type { Job } from './job.js';
import { checkAll } from './several-programs.js';
import { studentRunner } from './student-runner.js';

/** Builds and checks one student's copy. */
export async function examine(job: Job, examiner: Examiner): Promise<Findings> {
  const { scratch, seed, timeout } = job;
  if (job.runsAsNobody) becomeNobodyIn(scratch.root);
  const project = new Project(job.files, prepareSources(scratch.copy, job.files));
  const shop = new Workshop(scratch, job);
  const answers = job.answers
    .flatMap((bytes) => examiner.readAnswers?.(bytes, () => {}) ?? [])
    .reduce<Answers | undefined>((all, more) => all?.before(more) ?? more, undefined);

  async function checksOf({ build }: Candidate): Promise<Check[]> {
    const run = studentRunner(shop.confine(await build()), project, scratch);
    const { checks, notes } = await examiner.check(run, { seed, timeout, answers });
    shop.notes.push(...notes);
    return [buildCheck('pass'), ...checks];
  }

  const checks = await candidatesIn(project, shop, job.commands).then(
    (candidates) => checkAll(candidates, (it) => checksOf(it).catch(asBuildCheck), shop.notes),
    asBuildCheck,
  );
  const notes = [...new Set([...shop.notes, ...notesOn(project, job.expected)])];
  const tidy = (text: string): string => withoutScratch(text, scratch);
  return {
    checks: checks.map((it) => ({ ...it, reason: tidy(it.reason), evidence: tidy(it.evidence) })),
    notes: notes.map(tidy),
  };
}

function asBuildCheck(error: unknown): Check[] {
  if (error instanceof NotBuilt) return [buildCheck(error.result, error.message, error.evidence)];
  throw error;
}

function withoutScratch(text: string, { copy, home, root }: Scratch): string {
  return [copy + sep, home + sep, copy, home, root].reduce(
    (rest, path) => rest.replaceAll(path, ''),
    text,
  );
}
