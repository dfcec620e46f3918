// `parlor ASSIGNMENT check`: runs the checks with a progress bar, prints their report, and sets the exit code.
import {
  evidenceIn,
  labelOf,
  NOT_REPEATABLE,
  remarkOn,
  worstResultOf,
  type CheckOptions,
  type Report,
  type Result,
  type Verdict,
} from '@parlor/checks';
import {
  checkProgram,
  checksOf,
  checkWork,
  GradingError,
  isToBeBuilt,
  requireThere,
  safeLines,
  UsageError,
  type Assignment,
  type Examined,
  type Program,
} from '@parlor/grader';
import { quote, quotePath } from '@parlor/input';
import { MAX_TOML_BYTES } from '@parlor/input/toml';
import { EXIT_CODE, Failure } from '../console/failure.js';
import { loadFile } from '../console/load-file.js';
import type { Output } from '../console/output.js';
import { chooseSeed } from '../console/seed.js';
import { ProgressBar } from '../console/simulating/progress-bar.js';
import { style } from '../console/terminal/style.js';
import type { CheckFlags } from './flags.js';

export const EXIT_CODES: Readonly<Record<Result, number>> = {
  pass: EXIT_CODE.done,
  fail: EXIT_CODE.failed,
  'cannot-tell': EXIT_CODE.cannotTell,
};

const COLOURS = { pass: style.green, fail: style.red, 'cannot-tell': style.yellow } as const;

const CONCLUSIONS: Readonly<Record<Result, string>> = {
  pass: 'PASS.',
  fail: 'FAIL.',
  'cannot-tell':
    'CANNOT TELL. Nothing failed, but not all could be checked. That is no fault of the program.',
};

export async function runCheck(
  assignment: Assignment,
  program: Program,
  flags: CheckFlags,
  output: Output,
): Promise<void> {
  const { readAnswers, notChecked } = assignment.checker;
  const answers =
    flags.answers === undefined || !readAnswers
      ? undefined
      : await loadFile(flags.answers, MAX_TOML_BYTES, readAnswers);
  const [seed, bar] = [chooseSeed(flags.seed), new ProgressBar(1)];
  const onProgress = (share: number): void => bar.show(Math.min(1, share));
  const options = { seed, answers, timeout: flags.timeout, onProgress };
  const { checks, notes, repeatable, reports } = await examine(assignment, program, options, flags)
    .catch(asFailure)
    .finally(() => bar.clear());
  // Of several programs, the one with a fault is the one to hear of.
  const report = reports.find((it) => worstResultOf(it.checks) === 'fail') ?? reports[0];
  if (flags.replay !== undefined && report) return output.print(runOf(report, flags.replay));

  const verdict = worstResultOf(checks);
  process.exitCode = EXIT_CODES[verdict];
  const passed = verdict === 'pass';
  if (flags.json)
    return output.printJson({
      seed,
      passed,
      verdict,
      ...(verdict === worstResultOf(report?.checks ?? []) && report?.details),
      checks,
      notes,
      notChecked,
      repeatable,
    });

  const failures = evidenceIn(
    checks,
    checksOf(assignment),
    (run) => `give this command again, with --seed ${seed} --replay ${run}`,
  );
  const parts = [
    `Seed: ${seed}\n${tableOf(checks)}`,
    ...failures.map((it) => `${style.bold(it.id)}: ${safeLines(`${it.reason}\n${it.evidence}`)}`),
    safeLines(notes.map((note) => `Note: ${note}`).join('\n')),
    repeatable ? '' : NOT_REPEATABLE,
    `${notChecked}\n${CONCLUSIONS[verdict]} ${report?.tried ?? ''}`.trimEnd(),
  ];
  await output.print(parts.filter((part) => part !== '').join('\n\n'));
}

async function examine(
  assignment: Assignment,
  program: Program,
  options: CheckOptions,
  { json }: CheckFlags,
): Promise<Examined> {
  const {
    file,
    args: [extra],
  } = program;
  if (isToBeBuilt(file)) {
    if (extra === undefined) return checkWork(file, assignment, options);
    throw new UsageError(
      `${quotePath(file)} is to be built, so nothing may follow it but flags of check, and ${quote(extra)} is none.`,
    );
  }
  // A script still gets its report.
  if (!json) requireThere(program);
  const report = await checkProgram(program, assignment.checker, options);
  return { ...report, reports: [report] };
}

function runOf({ showRun }: Report, run: number): string {
  const text = showRun(run);
  if (text === undefined)
    throw new Failure(`Error: --replay: this check has no run ${run}.`, EXIT_CODE.badUsage);
  return `Run ${run}, with what was typed in « »:\n${text.trimEnd()}`;
}

/** Throws the grader's error as the console's. */
export function asFailure(error: unknown): never {
  if (!(error instanceof GradingError)) throw error;
  const code = error instanceof UsageError ? EXIT_CODE.badUsage : EXIT_CODE.failed;
  throw new Failure(`Error: ${error.message}`, code);
}

function tableOf(verdicts: readonly Verdict[]): string {
  const idWidth = Math.max(...verdicts.map(({ id }) => id.length));
  const labelWidth = Math.max(...verdicts.map((it) => labelOf(it).length));
  const rows = verdicts.map((it) =>
    [
      it.id.padEnd(idWidth),
      COLOURS[it.result](labelOf(it).padEnd(labelWidth)),
      safeLines(remarkOn(it)),
    ].join('  '),
  );
  return rows.join('\n');
}
