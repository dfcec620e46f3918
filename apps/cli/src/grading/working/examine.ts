import type { Answers, Check, Runner } from '@parlor/checks';
import { listWords } from '@parlor/input';
import { realpathSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Examiner, Findings } from '../assignment.js';
import { candidatesIn, type Candidate } from '../building/build.js';
import { NotBuilt } from '../building/not-built.js';
import { Project } from '../building/project.js';
import { Workshop, type Scratch } from '../building/workshop.js';
import { groupBy } from '../group-by.js';
import { notesOn } from '../marks/expectations.js';
import { buildCheck } from '../marks/mark.js';
import { isWithin } from '../paths.js';
import type { Program } from '../running/program.js';
import { runnerOf } from '../running/runner.js';
import type { Job } from './job.js';

/** Builds and checks one student's copy. */
export async function examine(job: Job, examiner: Examiner): Promise<Findings> {
  const { scratch, seed, timeout } = job;
  const project = new Project(scratch.copy, job.files);
  const shop = new Workshop(scratch, job.toolbox, job.sandbox);
  const answers = job.answers
    .flatMap((bytes) => examiner.readAnswers?.(bytes, () => {}) ?? [])
    .reduce<Answers | undefined>((all, more) => all?.before(more) ?? more, undefined);

  async function checksOf({ build }: Candidate): Promise<Check[]> {
    const run = plantingRunner(shop.confine(await build()), project, scratch);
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
    if (candidates.length > 1)
      shop.notes.push(
        `Each of its programs was checked: ${listWords(
          candidates.map(({ name }) => name),
          'and',
        )}.`,
      );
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

/** Puts a check's files where the program runs, and in the place of any of that name that it came with. */
function plantingRunner(program: Program, project: Project, scratch: Scratch): Runner {
  const run = runnerOf(program);
  return (visit, { timeout, files = {} }) => {
    for (const [name, text] of Object.entries(files)) {
      const own = project.files.filter(
        (path) => basename(path).toLowerCase() === name.toLowerCase(),
      );
      const paths = [
        join(program.folder ?? scratch.copy, name),
        ...own.map((it) => join(scratch.copy, it)),
      ];
      for (const path of paths) plant(path, text, scratch);
    }
    return run(visit, { timeout });
  };
}

/** This writes from outside the sandbox, so it follows no link that the program has made. */
function plant(path: string, text: string, { root }: Scratch): void {
  if (!isWithin(root, realpathSync(dirname(path))))
    throw new Error('Its folder has become a link.');
  rmSync(path, { recursive: true, force: true });
  writeFileSync(path, text, { flag: 'wx' });
}

function withoutScratch(text: string, { copy, home, root }: Scratch): string {
  return [copy + sep, home + sep, copy, home, root].reduce(
    (rest, path) => rest.replaceAll(path, ''),
    text,
  );
}
