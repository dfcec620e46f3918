// From a download to a folder of marks. Read this first.
import { quotePath } from '@parlor/input';
import { join } from 'node:path';
import { findTools, USUAL_LIMITS, type Computer } from '../build/builder.js';
import { toolsNamedIn } from '../build/given-command.js';
import { ALL_TOOLS } from '../build/languages/index.js';
import { checksAlone } from '../marks/mark.js';
import { withOutFolder, WORK } from '../marks/out-folder.js';
import { GRADESCOPE_LIMITS } from '../reports/gradescope.js';
import { planSandbox } from '../run/sandbox.js';
import { isRoot, NOBODY, pathOpenToAll } from '../run/unprivileged.js';
import { openClass, openOne } from '../submissions/open-download.js';
import type { Roster } from '../submissions/roster.js';
import { UsageError } from '../support/errors.js';
import { isWithin, realPathOf } from '../support/paths.js';
import { gradeInto, type Graded } from './grade-into.js';
import type { Listener, Options } from './options.js';
import { withReaper } from './reaper.js';
import { inWorker } from './worker.js';

export interface Request {
  readonly options: Options;
  /** A class's download, or with `isOne` a student's work. */
  readonly path: string;
  readonly isOne: boolean;
  /** With none, nobody can mark by hand, and the checks' own totals are given back. */
  readonly out?: string;
  readonly roster?: Roster;
  readonly confinement: 'sandbox' | 'gradescope' | 'none';
  /** The modules that call `serveJob` and `reap`. */
  readonly workers: Readonly<Record<'grade' | 'reap', URL>>;
}

/** Throws a `GradingError`. */
export async function grade(request: Request, listener: Listener): Promise<Graded> {
  const { options, path, out, roster, workers } = request;
  const knownIds = new Set(roster?.people.map(({ id }) => id));
  const download = request.isOne ? openOne(path, knownIds) : await openClass(path, knownIds);
  if (out !== undefined && isWithin(realPathOf(path), realPathOf(out)))
    throw new UsageError(
      `--out: ${quotePath(out)} is inside ${quotePath(path)}, which is never changed. Choose a folder outside it.`,
    );
  if (out !== undefined && isWithin(realPathOf(join(out, WORK)), realPathOf(path)))
    throw new UsageError(
      `${quotePath(path)} is where Parlor keeps its copies of the students’ work. Grade their download, or choose another --out.`,
    );
  download.warnings.forEach(listener.warn);
  const computer = await lookOverComputer(request, listener);
  const graded = await withReaper(workers.reap, (reaper) =>
    withOutFolder(out ?? join(reaper.folder, 'marks'), listener, (folder) =>
      gradeInto(folder, {
        options,
        listener,
        download,
        roster,
        computer,
        scratchFolder: reaper.folder,
        examine: (job) => inWorker(workers.grade, job, reaper),
      }),
    ),
  );
  if (out !== undefined) return graded;
  return { ...graded, sheet: { ...graded.sheet, marks: graded.sheet.marks.map(checksAlone) } };
}

/** Finds its tools and plans its sandbox, once for all students. */
async function lookOverComputer(request: Request, listener: Listener): Promise<Computer> {
  const { confinement, path, out = path, options } = request;
  const user = confinement === 'gradescope' && isRoot() ? NOBODY : undefined;
  if (user) process.env.PATH = pathOpenToAll(process.env.PATH ?? '');
  const toolbox = findTools(ALL_TOOLS);
  const computer = {
    toolbox,
    user,
    limits: confinement === 'gradescope' ? GRADESCOPE_LIMITS : USUAL_LIMITS,
  };
  if (confinement === 'none') return computer;

  const tools = [...Object.values(toolbox), ...toolsNamedIn(options.commands)];
  const sandbox = planSandbox(tools, [path, out], user);
  if (!('cause' in sandbox)) return { ...computer, sandbox };
  // Gradescope's container is a sandbox itself.
  if (confinement === 'sandbox') await listener.onNoSandbox(sandbox);
  return computer;
}
