import { verdictOf } from '@parlor/checks';
import { escapeUnsafe } from '@parlor/input';
import { join } from 'node:path';
import { EXIT_CODE, Failure, quotePath } from '../console/failure.js';
import type { Output } from '../console/output.js';
import { workerBeside } from '../console/simulating/block-player.js';
import type { Assignment } from './assignment.js';
import { EXIT_CODES } from './checking/report.js';
import { openClass, openOne } from './download/open-download.js';
import { loadExam } from './exam.js';
import type { GradeFlags } from './flags.js';
import { gradeInto, type Graded, type Task } from './grade-into.js';
import { writeResults } from './output/autograder-results.js';
import { writeAutograder } from './output/autograder.js';
import { feedbackFor } from './output/feedback.js';
import { asJson } from './output/json.js';
import { withOutFolder } from './output/out-folder.js';
import { summaryOf } from './output/summary.js';
import { isWithin, realPathOf } from './paths.js';
import { loadRoster } from './roster/roster.js';
import { withReaper } from './working/reaper.js';
import { lookOverComputer } from './working/settings.js';
import { inWorker } from './working/worker.js';

/** A `parlor grade` command line. */
interface Request {
  readonly assignment: Assignment;
  /** A module that has the workers beside it. */
  readonly workerHome: string;
  readonly download: string | undefined;
  readonly flags: GradeFlags;
}

/** `parlor grade`. Every file that it is given is read before any student is run. */
export async function grade(request: Request, output: Output): Promise<void> {
  const { assignment, workerHome, flags } = request;
  const exam = await loadExam(assignment, flags);
  if (flags.gradescope !== undefined)
    return output.print(await writeAutograder(flags.gradescope, exam, workerHome));
  const roster =
    flags.roster === undefined
      ? undefined
      : await loadRoster(flags.roster, { assignment: assignment.id, asked: flags.column });

  const path = request.download ?? flags.one ?? '';
  const knownIds = new Set(roster?.people.map(({ id }) => id));
  const download = await (flags.one === undefined ? openClass : openOne)(path, knownIds);
  try {
    if (flags.out !== undefined) refuseToWriteIn(path, flags.out);
    const computer = await lookOverComputer(flags, [path, flags.out ?? path]);
    const graded = await inWorkers({ exam, download, roster, computer }, workerHome);
    await deliver(graded, flags, output);
  } finally {
    download.close();
  }
}

function inWorkers(task: Omit<Task, 'scratchFolder' | 'examine'>, home: string): Promise<Graded> {
  return withReaper(workerBeside(home, 'reaper-worker'), (reaper) =>
    withOutFolder(task.exam.flags.out ?? join(reaper.folder, 'marks'), (out) =>
      gradeInto(out, {
        ...task,
        scratchFolder: reaper.folder,
        examine: (job) => inWorker(workerBeside(home, 'grade-worker'), job, reaper),
      }),
    ),
  );
}

/** Hands the marks over, in the form that was asked for. */
async function deliver(graded: Graded, flags: GradeFlags, output: Output): Promise<void> {
  const { sheet, outcomes, upload, changes, warnings } = graded;
  const only =
    flags.one === undefined ? undefined : sheet.marks.find((it) => it.stem === outcomes[0]?.stem);
  if (only) process.exitCode = EXIT_CODES[verdictOf(only.checks)];
  if (only && flags.gradescopeResults !== undefined)
    await writeResults(flags.gradescopeResults, only, sheet);

  const kept = outcomes.filter(({ standing, hasRun }) => standing !== 'earlier' && !hasRun).length;
  if (flags.json) await output.printJson(asJson(only ? { ...sheet, marks: [only] } : sheet));
  else if (only) await output.write(feedbackFor(only, sheet));
  else await output.print(summaryOf(sheet, { out: flags.out ?? '', kept, changes, upload }));
  await output.flush();
  // JSON and feedback have no place for the changes.
  const lines = [...(flags.json || only ? changes : []), ...warnings.map((it) => `Warning: ${it}`)];
  for (const line of lines) process.stderr.write(`${escapeUnsafe(line)}\n`);
}

function refuseToWriteIn(download: string, out: string): void {
  if (!isWithin(realPathOf(download), realPathOf(out))) return;
  throw new Failure(
    `Error: --out: ${quotePath(out)} is inside ${quotePath(download)}, which is never changed. Choose a folder outside it.`,
    EXIT_CODE.badUsage,
  );
}
