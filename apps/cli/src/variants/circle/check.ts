import { CircleChecker, scriptsByTopic, type Fault } from '@parlor/checks/circle';
import { EXIT_CODE } from '../../console/failure.js';
import type { Output } from '../../console/output.js';
import { chooseSeed } from '../../console/seed.js';
import type { CheckFlags } from '../../grading/command.js';
import { gradebook, type Report } from '../../grading/gradebook.js';
import type { Program } from '../../grading/program.js';
import { runnerOf } from '../../grading/runner.js';
import { studentsIn, type Student } from '../../grading/students.js';
import { describeFault, faultAsJson, summarise } from './describe-fault.js';

/** `parlor circle check`. */
export async function check(program: Program, flags: CheckFlags, output: Output): Promise<void> {
  const seed = chooseSeed(flags.seed);
  if (flags.each === undefined && !flags.csv) return checkOne(program, seed, flags, output);

  const students =
    flags.each === undefined
      ? [{ name: [program.file, ...program.args].join(' '), program }]
      : studentsIn(flags.each, program);
  for await (const text of gradebook(
    checkClass(students, seed, flags),
    { seed, students },
    flags,
  )) {
    await output.write(text);
    await output.flush();
  }
}

/** One student at a time, so that nobody's program can make another's too slow. */
async function* checkClass(
  students: readonly Student[],
  seed: number,
  { timeout, json }: CheckFlags,
): AsyncGenerator<Report, void, void> {
  for (const { name, program } of students) {
    const checker = await CircleChecker.start(runnerOf(program), timeout);
    const isPassed = new Map<string, boolean>();
    let fault: Fault | undefined;
    for (const [topic, scripts] of scriptsByTopic(seed)) {
      const found = await checker.firstFault(scripts);
      isPassed.set(topic, !found);
      fault ??= found;
    }
    if (fault) process.exitCode = EXIT_CODE.failed;
    // Only JSON has room for a script, so only there is it worth shrinking.
    if (fault && json) fault = await checker.shrunk(fault);
    const remark = fault && fault.verdict !== 'wrong' ? summarise(fault) : undefined;
    yield { name, isPassed, result: faultAsJson(fault), remark };
  }
}

async function checkOne(
  program: Program,
  seed: number,
  flags: CheckFlags,
  output: Output,
): Promise<void> {
  const scripts = [...scriptsByTopic(seed).values()].flat();
  if (!flags.json) {
    await output.print(`Seed: ${seed}`);
    await output.flush();
  }
  const checker = await CircleChecker.start(runnerOf(program), flags.timeout);
  const found = await checker.firstFault(scripts);
  const fault = found && (await checker.shrunk(found));

  if (fault) process.exitCode = EXIT_CODE.failed;
  if (flags.json) await output.printJson({ seed, ...faultAsJson(fault) });
  else if (fault) await output.print(`FAIL. ${describeFault(fault)}`);
  else await output.print(`PASS. Every turn was right, in all ${scripts.length} scripts.`);
}
