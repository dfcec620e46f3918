import type { BadEnding, Runner, RunOptions, Interaction } from '@parlor/checks';
import { setTimeout } from 'node:timers/promises';
import { cannotStart, whyNotRunnable, type Program } from './program.js';
import { RunningProgram } from './running-program.js';
import { withFiles } from './with-files.js';

/** Runs a program as often as a check asks, and leaves none of its processes behind. */
export function runnerOf(program: Program): Runner {
  return (interaction, options) =>
    options.files
      ? withFiles(program, options.files, (moved) => host(moved, interaction, options))
      : host(program, interaction, options);
}

async function host<Seen>(
  program: Program,
  interaction: Interaction<Seen>,
  options: RunOptions,
): Promise<Seen> {
  const { seed, isLater, variables } = options;
  if (isLater && !program.clock?.hasLibrary) await setTimeout(1000);
  const running = start(
    { ...program, seed, variables: { ...program.variables, ...variables } },
    options,
  );
  try {
    let step = interaction.next();
    while (!step.done) {
      step = interaction.next(
        'kind' in running
          ? { ...running, output: '', errors: '', seconds: 0 }
          : await running.take(step.value),
      );
    }
    return step.value;
  } finally {
    if (running instanceof RunningProgram) await running.stop();
  }
}

/** Gives the reason if it cannot. */
function start(program: Program, options: RunOptions): RunningProgram | BadEnding {
  // Runs that are too short to be watched could otherwise fill the disk between them.
  const excess = program.confinement?.disk.check([]);
  if (excess) return { kind: 'crashed', reason: excess };
  const reason = whyNotRunnable(program);
  try {
    return reason ? { kind: 'not-started', reason } : new RunningProgram(program, options);
  } catch (error) {
    return { kind: 'not-started', reason: cannotStart(program, error) };
  }
}
