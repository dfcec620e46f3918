import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import manifest from '../../../../../package.json' with { type: 'json' };
import type { Commands } from '../building/build.js';
import { GivenCommand } from '../building/given-command.js';
import { findTools } from '../building/toolbox.js';
import type { Exam } from '../exam.js';
import { planSandbox } from '../running/sandbox.js';
import type { Settings } from './job.js';

/** Looks over this computer, once for all students. `secrets` are the paths that none of them may read. */
export function settingsFor(exam: Exam, seed: number, secrets: readonly string[]): Settings {
  const { build, run, timeout } = exam.flags;
  const toolbox = findTools();
  const named = toolsNamedIn({ build, run });
  const tools = [...Object.values(toolbox).filter((path) => path !== undefined), ...named];
  const sandbox = exam.flags.sandbox ? planSandbox(tools, secrets) : '--no-sandbox was given';
  if (typeof sandbox === 'string') {
    process.stderr.write(
      `Warning: There is no sandbox, as ${sandbox}. Students’ code can reach the network and your files.\n`,
    );
  }
  return {
    assignment: exam.assignment.id,
    flags: Object.fromEntries(exam.ownFlags.map(({ name, value }) => [name, value])),
    seed,
    timeout,
    expected: exam.rubric.expected,
    commands: { build, run },
    toolbox,
    sandbox: typeof sandbox === 'string' ? undefined : sandbox,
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
