import type { Runner, Setting, Visit } from '@parlor/checks';
import { cannotStart, whyNotRunnable, type Program } from './program.js';
import { RunningProgram } from './running-program.js';
import { inScratchFolder } from './scratch-folder.js';

/** Runs a program as often as a check asks, and leaves none of its processes behind. */
export function runnerOf(program: Program): Runner {
  return (visit, setting) =>
    setting.files
      ? inScratchFolder(program, setting.files, (moved) => host(moved, visit, setting))
      : host(program, visit, setting);
}

async function host<Seen>(
  program: Program,
  visit: Visit<Seen>,
  { timeout }: Setting,
): Promise<Seen> {
  const running = whyNotRunnable(program) ?? start(program, timeout);
  try {
    let step = visit.next();
    while (!step.done) {
      step = visit.next(
        typeof running === 'string'
          ? { kind: 'not-started', reason: running, output: '', errors: '', seconds: 0 }
          : await running.take(step.value),
      );
    }
    return step.value;
  } finally {
    if (typeof running !== 'string') await running.stop();
  }
}

/** Gives the reason if it cannot. */
function start(program: Program, timeout: number): RunningProgram | string {
  try {
    return new RunningProgram(program, timeout);
  } catch (error) {
    return cannotStart(program, error);
  }
}
