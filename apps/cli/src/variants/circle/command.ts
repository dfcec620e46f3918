import { Option, type Command } from 'commander';
import { withSaving } from '../../console/commands/flags.js';
import { withConsole } from '../../console/console.js';
import type { SaveFlags } from '../../console/saving/autosave.js';
import type { AssignmentListing, GradedListing } from '../../grading/listing.js';
import { withCheck } from '../../grading/check-command.js';
import type { ListKind } from './play.js';
import { scriptCommand } from './script-command.js';

const assignment: AssignmentListing = {
  id: 'circle',
  timeout: { is: 'seconds allowed for one script', usual: 5 },
  options: () => [],
  load: async () => (await import('./assignment.js')).ASSIGNMENT,
};

export const circle: GradedListing = {
  assignment,
  command: () =>
    withCheck(circleCommand(), assignment, {
      does: 'Checks the turn order of a circle program written in any language.',
      example: '-- python3 circle.py',
    }),
  menu: [
    {
      number: 1,
      label: 'Circle',
      about: 'take turns round a table, kept in an array',
      open: async (_, console) => (await import('./play.js')).playCircle('array', {}, console),
    },
    {
      number: 4,
      label: 'Linked circle',
      about: 'the same table, kept in a circular linked list',
      open: async (_, console) => (await import('./play.js')).playCircle('linked', {}, console),
    },
  ],
  playables: async (isInteractive) => [
    await (await import('./play.js')).playableCircle('array', isInteractive),
  ],
};

function circleCommand(): Command {
  return withSaving(scriptCommand())
    .addOption(
      new Option('--list <kind>', 'the CircleList to play on')
        .choices(['array', 'linked'])
        .default('array'),
    )
    .action(async (script: string | undefined, flags: SaveFlags & { list: ListKind }) => {
      const { playCircle } = await import('./play.js');
      await withConsole((console) => playCircle(flags.list, flags, console), script);
    });
}
