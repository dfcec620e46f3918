import { scriptsByTopic } from '@parlor/circle-game/internal/check';
import { constants } from 'node:os';
import { EXIT_CODE } from '../console/failure.js';
import type { Output } from '../console/output.js';
import { chooseSeed } from '../console/seed.js';
import { checkClass, studentsIn, type Report } from './check-class.js';
import { describeFault, faultAsJson } from './describe-fault.js';
import { Examiner } from './examiner.js';
import { gradebook } from './gradebook.js';
import type { Program } from './program.js';

export interface CheckFlags {
  readonly each?: string;
  readonly timeout: number;
  readonly seed?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** `parlor circle check`. */
export async function check(program: Program, flags: CheckFlags, output: Output): Promise<void> {
  // A signal would skip the exit handlers, which kill the program under check.
  for (const signal of ['SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const seed = chooseSeed(flags.seed);
  if (flags.each === undefined && !flags.csv) return checkOne(program, seed, flags, output);

  const students =
    flags.each === undefined
      ? [{ name: [program.file, ...program.args].join(' '), program }]
      : studentsIn(flags.each, program);
  const reports = failingOnFault(checkClass(students, scriptsByTopic(seed), flags));
  for await (const text of gradebook(reports, { seed, students }, flags)) {
    await output.write(text);
    await output.flush();
  }
}

async function* failingOnFault(reports: AsyncIterable<Report>): AsyncGenerator<Report, void, void> {
  for await (const report of reports) {
    if (report.fault) process.exitCode = EXIT_CODE.failed;
    yield report;
  }
}

async function checkOne(
  program: Program,
  seed: number,
  flags: CheckFlags,
  output: Output,
): Promise<void> {
  const topics = scriptsByTopic(seed);
  const scripts = [...topics.values()].flat();
  if (!flags.json) {
    await output.print(`Seed: ${seed}`);
    await output.flush();
  }
  const examiner = await Examiner.meet(program, flags.timeout);
  const found = await examiner.firstFault(scripts);
  const fault = found && (await examiner.shrunk(found));

  if (fault) process.exitCode = EXIT_CODE.failed;
  if (flags.json) await output.printJson({ seed, ...faultAsJson(fault) });
  else if (fault) await output.print(`FAIL. ${describeFault(fault)}`);
  else await output.print(`PASS. Every turn was right, in all ${scripts.length} scripts.`);
}
