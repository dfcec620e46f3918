import { Command } from 'commander';
import { portOption } from '../console/commands/flags.js';
import { withExample } from '../console/commands/run-program.js';
import { withOutput } from '../console/console.js';
import type { AssignmentListing } from './listing.js';

/** It stays the same, so that after a restart an open page can save what it could not. */
const DEFAULT_PORT = 7276;

/** `parlor review`. */
export function reviewCommand(assignments: readonly AssignmentListing[]): Command {
  const command = new Command('review')
    .description('Serves a graded class to a browser on this computer, to mark by hand.')
    .argument('<dir>', 'the folder that parlor grade had as --out')
    .addOption(portOption(DEFAULT_PORT))
    .action(async (folder: string, { port }: { port: number }) => {
      const { runReview } = await import('./review.js');
      await withOutput((output) => runReview({ assignments, folder, port }, output));
    });
  return withExample(command, 'marks');
}
