import { verdictOf, type Check, type Report, type Result } from '@parlor/checks';
import { MAX_TOML_BYTES } from '@parlor/input/toml';
import { EXIT_CODE } from '../../console/failure.js';
import { loadFile } from '../../console/load-file.js';
import type { Output } from '../../console/output.js';
import { chooseSeed } from '../../console/seed.js';
import { ProgressBar } from '../../console/simulating/progress-bar.js';
import { style } from '../../console/terminal/style.js';
import type { Examiner } from '../assignment.js';
import { groupBy } from '../group-by.js';
import type { Program } from '../running/program.js';
import { runnerOf } from '../running/runner.js';
import type { CheckFlags } from './command.js';

export const EXIT_CODES: Readonly<Record<Result, number>> = {
  pass: EXIT_CODE.done,
  fail: EXIT_CODE.failed,
  'cannot-tell': EXIT_CODE.cannotTell,
};

export const LABELS: Readonly<Record<Result, string>> = {
  pass: 'pass',
  fail: 'FAIL',
  'cannot-tell': 'cannot tell',
};
const COLOURS = { pass: style.green, fail: style.red, 'cannot-tell': style.yellow } as const;

const VERDICTS: Readonly<Record<Result, string>> = {
  pass: 'PASS.',
  fail: 'FAIL.',
  'cannot-tell':
    'CANNOT TELL. Nothing failed, but not all could be checked. That is no fault of the program.',
};

/** Runs a check with a progress bar, prints its report, and sets the exit code. */
export async function runCheck(
  { check, readAnswers }: Examiner<Report>,
  program: Program,
  flags: CheckFlags,
  output: Output,
): Promise<void> {
  const { timeout, json } = flags;
  const answers =
    flags.answers === undefined || !readAnswers
      ? undefined
      : await loadFile(flags.answers, MAX_TOML_BYTES, readAnswers);
  const seed = chooseSeed(flags.seed);
  const report = await withProgress((onProgress) =>
    check(runnerOf(program), { seed, timeout, answers, onProgress }),
  );
  const { checks, notes, tried, notChecked } = report;
  const verdict = verdictOf(checks);
  process.exitCode = EXIT_CODES[verdict];
  if (json)
    return output.printJson({
      seed,
      passed: verdict === 'pass',
      verdict,
      checks,
      notes,
      notChecked,
    });

  const parts = [
    `Seed: ${seed}\n${tableOf(checks)}`,
    ...evidenceIn(checks).map(
      ({ id, reason, evidence }) => `${style.bold(id)}: ${reason}\n${evidence}`,
    ),
    notes.map((note) => `Note: ${note}`).join('\n'),
    `${notChecked}\n${VERDICTS[verdict]} ${tried}`,
  ];
  await output.print(parts.filter((part) => part !== '').join('\n\n'));
}

/** The checks that have evidence. Those that share it are told once, under all their ids. */
export function evidenceIn(checks: readonly Check[]): Check[] {
  return groupBy(checks, ({ evidence }) => evidence).flatMap(([evidence, same]) =>
    same[0] && evidence !== '' ? { ...same[0], id: same.map(({ id }) => id).join(', ') } : [],
  );
}

export async function withProgress<Found>(
  work: (onProgress: (share: number) => void) => Promise<Found>,
): Promise<Found> {
  const bar = new ProgressBar(1);
  try {
    return await work((share) => bar.show(Math.min(1, share)));
  } finally {
    bar.clear();
  }
}

/** A row for each check. A reason that comes with evidence is told there. */
export function tableOf(checks: readonly Check[]): string {
  const widthOf = (texts: readonly string[]): number =>
    Math.max(...texts.map(({ length }) => length));
  const [idWidth, labelWidth] = [
    widthOf(checks.map(({ id }) => id)),
    widthOf(checks.map(({ result }) => LABELS[result])),
  ];
  const rows = checks.map(({ id, result, reason, evidence }) =>
    `${id.padEnd(idWidth)}  ${COLOURS[result](LABELS[result].padEnd(labelWidth))}  ${evidence === '' ? reason : 'See below.'}`.trimEnd(),
  );
  return rows.join('\n');
}
