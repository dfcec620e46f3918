// `parlor ASSIGNMENT check`: runs the checks with a progress bar, prints their report, and sets the exit code.
import { evidenceIn, labelOf, NOT_REPEATABLE, remarkOn, worstResultOf } from '@parlor/checks';
import type { Checker, Result, Verdict } from '@parlor/checks';
import { makeFixedClock, runnerOf, withScratchFolder, type Program } from '@parlor/grader/run';
import { MAX_TOML_BYTES } from '@parlor/input/toml';
import { EXIT_CODE } from '../console/failure.js';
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
  { check, readAnswers }: Checker,
  program: Program,
  flags: CheckFlags,
  output: Output,
): Promise<void> {
  const answers =
    flags.answers === undefined || !readAnswers
      ? undefined
      : await loadFile(flags.answers, MAX_TOML_BYTES, readAnswers);
  const [seed, bar] = [chooseSeed(flags.seed), new ProgressBar(1)];
  const onProgress = (share: number): void => bar.show(Math.min(1, share));
  const options = { seed, answers, timeout: flags.timeout, onProgress };
  const { checks, notes, tried, notChecked, repeatable, details } = await withScratchFolder(
    (folder) => check(runnerOf({ ...program, clock: makeFixedClock(folder) }), options),
  ).finally(() => bar.clear());

  const verdict = worstResultOf(checks);
  process.exitCode = EXIT_CODES[verdict];
  const passed = verdict === 'pass';
  if (flags.json)
    return output.printJson({
      seed,
      passed,
      verdict,
      ...details,
      checks,
      notes,
      notChecked,
      repeatable,
    });

  const parts = [
    `Seed: ${seed}\n${tableOf(checks)}`,
    ...evidenceIn(checks).map((it) => `${style.bold(it.id)}: ${it.reason}\n${it.evidence}`),
    notes.map((note) => `Note: ${note}`).join('\n'),
    repeatable ? '' : NOT_REPEATABLE,
    `${notChecked}\n${CONCLUSIONS[verdict]} ${tried}`,
  ];
  await output.print(parts.filter((part) => part !== '').join('\n\n'));
}

function tableOf(verdicts: readonly Verdict[]): string {
  const idWidth = Math.max(...verdicts.map(({ id }) => id.length));
  const labelWidth = Math.max(...verdicts.map((it) => labelOf(it).length));
  const rows = verdicts.map((it) =>
    [it.id.padEnd(idWidth), COLOURS[it.result](labelOf(it).padEnd(labelWidth)), remarkOn(it)].join(
      '  ',
    ),
  );
  return rows.join('\n');
}
