// A student's check of their own work, with no sandbox. Source is built as it is for a class.
import type { Checker, CheckOptions, Report } from '@parlor/checks';
import { existsSync, statSync } from 'node:fs';
import { buildResultOf, notChecked, type Assignment } from '../assignment.js';
import { findTools, scratchIn, USUAL_LIMITS } from '../build/builder.js';
import { ALL_TOOLS, LANGUAGES } from '../build/languages/index.js';
import { asShown } from '../marks/memory-checks.js';
import { makeFixedClock } from '../run/fixed-clock.js';
import { cannotStart, findProgram, whyNotRunnable, type Program } from '../run/program.js';
import { runnerOf } from '../run/runner.js';
import { ARCHIVE_ENDING } from '../submissions/item.js';
import { openOne } from '../submissions/open-download.js';
import { unpack } from '../submissions/unpack.js';
import { GradingError } from '../support/errors.js';
import { withScratchFolder } from '../support/scratch.js';
import { examine, type Examined } from './examine.js';
import { inDoubtIfPartial } from './in-doubt.js';

const ALONE = 'Only that one file was built. If the program has others, give their folder.';

/** Whether a path is a folder, an archive, or a source file that cannot be run as it is. */
export function isToBeBuilt(path: string): boolean {
  if (!existsSync(path)) return false;
  const program = { file: path, args: [] };
  // A folder may have the name of a command, such as java.
  if (statSync(path).isDirectory()) return !findProgram(program);
  const isSource = LANGUAGES.some(({ ending }) => ending?.test(path));
  return (
    ARCHIVE_ENDING.test(path) || (isSource && (!findProgram(program) || !!whyNotRunnable(program)))
  );
}

/** Throws a `GradingError` if nothing has the program's name, as after a slip in typing it. */
export function requireThere(program: Program): void {
  if (!existsSync(program.file) && !findProgram(program))
    throw new GradingError(cannotStart(program, { code: 'ENOENT' }));
}

export function checkProgram(
  program: Program,
  { check }: Checker,
  options: CheckOptions,
): Promise<Report> {
  return withScratchFolder(async (folder) =>
    check(runnerOf({ ...program, clock: await makeFixedClock(folder) }), options),
  );
}

/** Throws a `GradingError` if the path cannot be read. */
export function checkWork(
  path: string,
  assignment: Assignment,
  options: CheckOptions,
): Promise<Examined> {
  const { points, expected } = assignment.rubric;
  const [submission] = openOne(path, new Set()).submissions;
  return withScratchFolder(async (root) => {
    const scratch = scratchIn(root);
    const unpacked = await unpack(submission, scratch.copy);
    if (unpacked.refusal)
      return { ...notChecked('unreadable hand-in', unpacked.refusal), reports: [] };

    const work = {
      scratch,
      files: unpacked.copy.files,
      commands: {},
      expected,
      toolbox: findTools(ALL_TOOLS),
      limits: USUAL_LIMITS,
    };
    const examined = await examine(work, assignment, options);
    const { checks, notes } = asShown(inDoubtIfPartial(examined, unpacked), points);
    const isAlone =
      buildResultOf(examined) !== 'pass' && !ARCHIVE_ENDING.test(path) && statSync(path).isFile();
    return { ...examined, checks, notes: isAlone ? [ALONE] : notes };
  });
}
