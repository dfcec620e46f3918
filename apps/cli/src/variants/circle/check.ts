import { checkCircle } from '@parlor/checks/circle';
import { EXIT_CODE, quotePath } from '../../console/failure.js';
import type { Output } from '../../console/output.js';
import { chooseSeed } from '../../console/seed.js';
import type { CheckFlags } from '../../grading/checking/command.js';
import { gradebook, type Report } from '../../grading/checking/gradebook.js';
import type { Program } from '../../grading/running/program.js';
import { tableOf, withProgress } from '../../grading/checking/report.js';
import { runnerOf } from '../../grading/running/runner.js';
import { studentsIn } from '../../grading/checking/students.js';
import { checksOf, describeFault, reportAsJson, summarise } from './describe-fault.js';

interface CircleCheckFlags extends CheckFlags {
  readonly each?: string;
  readonly csv?: boolean;
}

/** In the CSV these follow the verdict and the seed, as scripts count on where those are. */
const LAST_COLUMNS = ['wording', 'ends'];

/** `parlor circle check`. */
export async function check(
  program: Program,
  flags: CircleCheckFlags,
  output: Output,
): Promise<void> {
  const seed = chooseSeed(flags.seed);
  const isOne = flags.each === undefined && !flags.csv;
  const hasPassed = await (isOne ? checkOne : checkClass)(program, seed, flags, output);
  if (!hasPassed) process.exitCode = EXIT_CODE.failed;
}

async function checkClass(
  program: Program,
  seed: number,
  flags: CircleCheckFlags,
  output: Output,
): Promise<boolean> {
  const { students, skipped } =
    flags.each === undefined
      ? { students: [{ name: [program.file, ...program.args].join(' '), program }], skipped: [] }
      : studentsIn(flags.each, program);
  let hasPassed = true;

  /** One student at a time, so that nobody's program can make another's too slow. */
  async function* reports(): AsyncGenerator<Report, void, void> {
    for (const { name, program } of students) {
      // Only JSON has room for a script, so only there is it worth shrinking.
      const options = { seed, timeout: flags.timeout, isBrief: !flags.json };
      const report = await withProgress((onProgress) =>
        checkCircle(runnerOf(program), { ...options, onProgress }),
      );
      const { faults, first } = report;
      hasPassed &&= !first;
      const isPassed = new Map(Array.from(faults, ([id, fault]) => [id, !fault]));
      const ending = faults.get('ends');
      yield { name, isPassed, result: reportAsJson(report), remark: ending && summarise(ending) };
    }
  }

  for await (const text of gradebook(
    reports(),
    { seed, students, skipped, lastColumns: LAST_COLUMNS },
    flags,
  )) {
    await output.write(text);
    await output.flush();
  }
  for (const { path, reason } of skipped)
    process.stderr.write(`Warning: ${quotePath(path)} was not checked. ${reason}\n`);
  return hasPassed;
}

async function checkOne(
  program: Program,
  seed: number,
  { json, timeout }: CircleCheckFlags,
  output: Output,
): Promise<boolean> {
  if (!json) {
    await output.print(`Seed: ${seed}`);
    await output.flush();
  }
  const report = await withProgress((onProgress) =>
    checkCircle(runnerOf(program), { seed, timeout, onProgress }),
  );
  const { first, scripts, notes } = report;
  if (json) await output.printJson({ seed, ...reportAsJson(report) });
  else {
    const verdict = first
      ? `FAIL. ${describeFault(first)}`
      : `PASS. Every turn was right, in all ${scripts} scripts.`;
    const table =
      first && first.verdict !== 'not-started'
        ? [tableOf(checksOf(report).map((it) => ({ ...it, evidence: '' })))]
        : [];
    await output.print([verdict, ...table, ...notes.map((note) => `Note: ${note}`)].join('\n\n'));
  }
  return !first;
}
