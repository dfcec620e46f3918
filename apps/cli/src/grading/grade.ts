// `parlor grade`: the terminal's side of the grader.
import { worstResultOf } from '@parlor/checks';
import {
  asJson,
  feedbackFor,
  grade,
  MAX_ROSTER_BYTES,
  readRoster,
  printRubric,
  writeAutograder,
  writeResults,
  type Graded,
  type Request,
} from '@parlor/grader';
import { escapeUnsafe } from '@parlor/input';
import { loadFile } from '../console/load-file.js';
import type { Output } from '../console/output.js';
import { workerBeside } from '../console/simulating/block-player.js';
import { ProgressBar } from '../console/simulating/progress-bar.js';
import { askToRunUnconfined } from './ask-to-run-unconfined.js';
import { asFailure, EXIT_CODES } from './check.js';
import type { GradeFlags } from './flags.js';
import { LISTENER, warn } from './listener.js';
import type { AssignmentListing } from './listing.js';
import { readOptions } from './read-options.js';
import { summaryOf } from './summary.js';

interface CommandLine {
  readonly listing: AssignmentListing;
  /** A module that has the workers beside it. */
  readonly home: string;
  readonly download: string | undefined;
  readonly flags: GradeFlags;
}

export async function runGrade(line: CommandLine, output: Output): Promise<void> {
  const { listing, home, download, flags } = line;
  const options = await readOptions(listing, flags);
  const wanted = { assignment: listing.id, asked: flags.column };
  const { assignment, rubric = assignment.rubric, seed = options.seedIfNew } = options;
  try {
    if (flags.printRubric) return await output.write(printRubric(rubric, assignment));
    if (flags.gradescope !== undefined) {
      const given = { seed, timeout: options.timeout, ...options.commands };
      const autograder = { ...options, rubric, given };
      return await output.print(await writeAutograder(flags.gradescope, autograder, home));
    }
    const graded = await gradeAloud({
      options,
      path: download ?? flags.one ?? '',
      isOne: flags.one !== undefined,
      out: flags.out,
      roster:
        flags.roster === undefined
          ? undefined
          : await loadFile(flags.roster, MAX_ROSTER_BYTES, (bytes) => readRoster(bytes, wanted)),
      confinement: flags.gradescopeResults ? 'gradescope' : flags.sandbox ? 'sandbox' : 'none',
      workers: {
        grade: workerBeside(home, 'grade-worker'),
        reap: workerBeside(home, 'reaper-worker'),
      },
    });
    await deliver(graded, flags, output);
  } catch (error) {
    asFailure(error);
  }
}

async function gradeAloud(request: Request): Promise<Graded> {
  const bar = new ProgressBar(1);
  let progress = '';
  const tellHowToGoOn = (): void => {
    if (progress)
      process.stderr.write(`\n${progress} are graded. The same command goes on from there.\n`);
  };
  if (request.confinement === 'none')
    warn(
      'There is no sandbox, as --no-sandbox was given. Students’ code can reach the network and your files.',
    );
  process.once('exit', tellHowToGoOn);
  try {
    return await grade(request, {
      ...LISTENER,
      onNoSandbox: askToRunUnconfined,
      onProgress(done, total) {
        bar.show(done / total);
        if (done > 0) progress = `${done} of ${total}`;
      },
    });
  } finally {
    process.off('exit', tellHowToGoOn);
    bar.clear();
  }
}

/** Hands the marks over, in the form that was asked for. */
async function deliver(graded: Graded, flags: GradeFlags, output: Output): Promise<void> {
  const { sheet, outcomes, changes, warnings } = graded;
  const only = sheet.marks.find(
    ({ stem }) => flags.one !== undefined && stem === outcomes[0]?.stem,
  );
  if (only) process.exitCode = EXIT_CODES[worstResultOf(only.checks)];
  if (only && flags.gradescopeResults) await writeResults(flags.gradescopeResults, only, sheet);

  // JSON and feedback have no place for the changes, which say whether this hand-in was used at all.
  if (flags.json || only)
    for (const line of changes) process.stderr.write(`${escapeUnsafe(line)}\n`);
  if (flags.json) await output.printJson(asJson(only ? { ...sheet, marks: [only] } : sheet));
  else if (only) await output.write(feedbackFor(only, sheet));
  else await output.print(summaryOf(graded, flags.out ?? ''));
  await output.flush();
  warnings.forEach(warn);
}
