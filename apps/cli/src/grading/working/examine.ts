import type { Answers, Check } from '@parlor/checks';
import { listWords } from '@parlor/input';
import { sep } from 'node:path';
import type { Examiner, Findings } from '../assignment.js';
import { candidatesIn } from '../building/build.js';
import type { Candidate } from '../building/candidate.js';
import { NotBuilt } from '../building/not-built.js';
import { Project } from '../building/project.js';
import { prepareSources } from '../building/sources.js';
import { Workshop } from '../building/workshop.js';
import { groupBy } from '../group-by.js';
import { notesOn } from '../marks/expectations.js';
import { buildCheck } from '../marks/mark.js';
import type { Scratch } from '../scratch.js';
import type { Job } from './job.js';
import { studentRunner } from './student-runner.js';

/** Builds and checks one student's copy. */
export async function examine(job: Job, examiner: Examiner): Promise<Findings> {
  const { scratch, seed, timeout } = job;
  const project = new Project(job.files, prepareSources(scratch.copy, job.files));
  const shop = new Workshop(scratch, job.toolbox, job.sandbox);
  const answers = job.answers
    .flatMap((bytes) => examiner.readAnswers?.(bytes, () => {}) ?? [])
    .reduce<Answers | undefined>((all, more) => all?.before(more) ?? more, undefined);

  async function checksOf({ build }: Candidate): Promise<Check[]> {
    const run = studentRunner(shop.confine(await build()), project, scratch);
    const { checks, notes } = await examiner.check(run, { seed, timeout, answers });
    shop.notes.push(...notes);
    return [buildCheck('pass'), ...checks];
  }

  async function checksOfAll(): Promise<Check[]> {
    const all: Named[] = [];
    const candidates = await candidatesIn(project, shop, job.commands);
    for (const candidate of candidates) {
      const checks = await checksOf(candidate).catch(asBuildCheck);
      all.push(...checks.map((check) => ({ check, name: candidate.name })));
    }
    const names = candidates.map(({ name }) => name);
    if (names.length > 1)
      shop.notes.push(`Each of its programs was checked: ${listWords(names, 'and')}.`);
    return groupBy(all, ({ check }) => check.id).flatMap(([, same]) => agreedAmong(same));
  }

  const checks = await checksOfAll().catch(asBuildCheck);
  const notes = [...new Set([...shop.notes, ...notesOn(project, job.expected)])];
  const tidy = (text: string): string => withoutScratch(text, scratch);
  return {
    checks: checks.map((it) => ({ ...it, reason: tidy(it.reason), evidence: tidy(it.evidence) })),
    notes: notes.map(tidy),
  };
}

/** A check of one of a student's programs. */
interface Named {
  readonly name: string;
  readonly check: Check;
}

function asBuildCheck(error: unknown): Check[] {
  if (error instanceof NotBuilt) return [buildCheck(error.result, error.message, error.evidence)];
  throw error;
}

/** Where a student's programs differ, only a person knows which was meant. */
function agreedAmong(same: readonly Named[]): Check[] {
  const worst = same.find(({ check }) => check.result !== 'pass') ?? same[0];
  if (!worst) return [];
  const { name, check } = worst;
  if (same.every((it) => it.check.result === check.result)) return [check];
  const reason = `Its programs differ, so a person must say which counts. For ${name}: ${check.reason}`;
  return [{ ...check, result: 'cannot-tell', reason }];
}

function withoutScratch(text: string, { copy, home, root }: Scratch): string {
  return [copy + sep, home + sep, copy, home, root].reduce(
    (rest, path) => rest.replaceAll(path, ''),
    text,
  );
}
