import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import manifest from '../../../../../package.json' with { type: 'json' };
import { askToRunUnconfined } from '../ask-to-run-unconfined.js';
import type { Commands } from '../building/build.js';
import { GivenCommand } from '../building/given-command.js';
import { findTools } from '../building/toolbox.js';
import type { Computer } from '../building/workshop.js';
import type { Exam } from '../exam.js';
import type { GradeFlags } from '../flags.js';
import { GRADESCOPE_LIMITS, USUAL_LIMITS } from '../running/limits.js';
import { planSandbox } from '../running/sandbox.js';
import { isRoot, pathOpenToAll } from '../running/unprivileged.js';
import type { Settings } from './job.js';

/** Looks over this computer, once for all students. `secrets` are the paths that none of them may read. */
export async function lookOverComputer(
  flags: GradeFlags,
  secrets: readonly string[],
): Promise<Computer> {
  // Gradescope's container is its sandbox.
  if (flags.gradescopeResults !== undefined) {
    if (isRoot()) process.env.PATH = pathOpenToAll(process.env.PATH ?? '');
    return { toolbox: findTools(), limits: GRADESCOPE_LIMITS, runsAsNobody: isRoot() };
  }
  const unconfined = { toolbox: findTools(), limits: USUAL_LIMITS };
  if (!flags.sandbox) {
    process.stderr.write(
      'Warning: There is no sandbox, as --no-sandbox was given. Students’ code can reach the network and your files.\n',
    );
    return unconfined;
  }
  const installed = Object.values(unconfined.toolbox).filter((path) => path !== undefined);
  const sandbox = planSandbox([...installed, ...toolsNamedIn(flags)], secrets);
  if (!('cause' in sandbox)) return { ...unconfined, sandbox };
  await askToRunUnconfined(sandbox);
  return unconfined;
}

export function settingsFor(exam: Exam, seed: number, computer: Computer): Settings {
  const { build, run, timeout } = exam.flags;
  return {
    assignment: exam.assignment.id,
    flags: Object.fromEntries(exam.ownFlags.map(({ name, value }) => [name, value])),
    seed,
    timeout,
    expected: exam.rubric.expected,
    commands: { build, run },
    ...computer,
  };
}

/** Differs if anything does that could change what is found of a student. Points cannot. */
export function fingerprintOf(
  exam: Exam,
  settings: Settings,
  ownDigest: string,
  answers: readonly Uint8Array[],
): string {
  const { assignment, seed, timeout, expected, commands, toolbox, sandbox } = settings;
  const flags = exam.ownFlags.map(({ flag, value, content }) => [
    flag,
    content?.toString('hex') ?? value,
  ]);
  // A script of the grader's may be mended between two runs.
  const edits = toolsNamedIn(commands)
    .map((path) => statSync(path))
    .filter((stats) => stats.isFile())
    .map(({ mtimeMs }) => mtimeMs);
  const parts = [
    [manifest.version, assignment, seed, timeout, expected, commands, toolbox, !!sandbox, flags],
    [edits, ownDigest, answers.map((bytes) => Buffer.from(bytes).toString('hex'))],
  ];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

function toolsNamedIn({ build, run }: Commands): string[] {
  return [build, run].flatMap((line) => (line ? new GivenCommand(line).tools : []));
}
