// Builds one student's copy, and checks it.
import type { CheckOptions, Report, Runner, SanitizedBuild, Verdict } from '@parlor/checks';
import { sep } from 'node:path';
import {
  BUILT,
  notChecked,
  type Assignment,
  type Expectations,
  type Findings,
  type WholeRun,
} from '../assignment.js';
import { Builder, type Computer, type Scratch } from '../build/builder.js';
import type { Candidate } from '../build/candidate.js';
import { candidatesIn } from '../build/find-programs.js';
import type { Commands } from '../build/given-command.js';
import { NotBuilt } from '../build/not-built.js';
import type { Project } from '../build/project.js';
import { readProject } from '../build/read-project.js';
import { notesOn } from '../marks/expectations.js';
import { notesOnInputAndOutput } from '../marks/input-and-output.js';
import { notSanitized } from '../marks/memory-checks.js';
import { makeFixedClock } from '../run/fixed-clock.js';
import type { Program } from '../run/program.js';
import { groupBy } from '../support/group-by.js';
import { agreedAmong, checkAll, type Checked } from './several-programs.js';
import { studentRunner } from './student-runner.js';

export interface Work extends Computer {
  readonly scratch: Scratch;
  readonly files: readonly string[];
  readonly commands: Commands;
  readonly expected: Expectations;
}

export interface Examined extends Findings {
  /** Of each program that was checked. */
  readonly reports: readonly Report[];
}

export async function examine(
  work: Work,
  { checker, classesWithoutIo = [] }: Assignment,
  options: CheckOptions,
): Promise<Examined> {
  const { scratch } = work;
  const project = readProject(scratch.copy, work.files);
  const builder = new Builder(scratch, work);
  const makingClock = makeFixedClock(scratch.home);

  async function checksOf(candidate: Candidate): Promise<Checked> {
    const [built, clock] = [await candidate.build(), await makingClock];
    const runnerFor = (program: Program): Runner =>
      studentRunner(builder.confine({ ...program, folder: built.folder, clock }), project, scratch);
    const sanitized = candidate
      .sanitized?.()
      .then((it) => it && { run: runnerFor(it), sources: sourcesOf(project) });
    const [report, second] = await Promise.all([
      checker.check(runnerFor(built), { ...options, sanitized }),
      sanitized,
    ]);
    builder.notes.push(...report.notes);
    const checks = [BUILT, ...report.checks, ...(second ? [] : notSanitized(!!sanitized))];
    return { name: candidate.name, checks, report };
  }

  const programs = await candidatesIn(project, builder, work.commands).then(
    (candidates) =>
      checkAll(
        candidates,
        (it) => checksOf(it).catch((error: unknown) => notBuilt(error, it.name)),
        builder.notes,
      ),
    (error: unknown) => [notBuilt(error, '')],
  );
  const [checks, reports] = [agreedAmong(programs), programs.flatMap(({ report }) => report ?? [])];
  await Promise.all([makingClock, builder.finish()]);
  const notes = [
    ...builder.notes,
    ...notesOn(project, work.expected),
    ...classesWithoutIo.flatMap((name) => notesOnInputAndOutput(name, project)),
  ];
  const tidy = (text: string): string => withoutScratch(text, scratch);
  return {
    checks: checks.map((it) => ({ ...it, reason: tidy(it.reason), evidence: tidy(it.evidence) })),
    notes: [...new Set(notes)].map(tidy),
    repeatable: reports.every(({ repeatable }) => repeatable),
    runs: runsBehind(checks, reports).map((it) => ({ ...it, text: tidy(it.text) })),
    reports,
  };
}

/** The runs that the evidence quotes, or else one that shows the program at work. */
function runsBehind(verdicts: readonly Verdict[], reports: readonly Report[]): WholeRun[] {
  const quoted = verdicts.flatMap(({ id, evidence }) => {
    const texts = reports.flatMap(({ checks, showRun }) => {
      const run = checks.find((it) => it.id === id && it.evidence === evidence)?.run;
      return run === undefined ? [] : (showRun(run) ?? []);
    });
    return texts.slice(0, 1).map((text) => ({ id, text }));
  });
  const runs = groupBy(quoted, ({ text }) => text).map(([text, same]) => ({
    checks: same.map(({ id }) => id),
    text,
  }));
  const sample = reports[0]?.showRun(reports[0].longestRun ?? 0);
  return runs.length === 0 && sample ? [{ checks: [], text: sample }] : runs;
}

function sourcesOf({ sources }: Project): SanitizedBuild['sources'] {
  return Object.fromEntries(sources.map(({ path, text }) => [path, text]));
}

function notBuilt(error: unknown, name: string): Checked {
  if (!(error instanceof NotBuilt)) throw error;
  return { name, checks: notChecked(error.obstacle, error.message, error.evidence).checks };
}

function withoutScratch(text: string, { copy, home, root }: Scratch): string {
  return [copy + sep, home + sep, copy, home, root].reduce(
    (rest, path) => rest.replaceAll(path, ''),
    text,
  );
}
