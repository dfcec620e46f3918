import { Option, type Command } from 'commander';
import { withSaving } from '../../console/commands/flags.js';
import { withExample } from '../../console/commands/run-program.js';
import { withConsole, withOutput } from '../../console/console.js';
import type { SaveFlags } from '../../console/saving/autosave.js';
import type { Assignment, GradedListing } from '../../grading/assignment.js';
import { checkCommand } from '../../grading/checking/command.js';
import type { ListKind } from './play.js';
import { scriptCommand } from './script-command.js';

const assignment: Assignment = {
  id: 'circle',
  timeout: { is: 'seconds allowed for one script', usual: 5 },
  options: () => [],
  examiner: async () => (await import('./examiner.js')).EXAMINER,
};

export const circle: GradedListing = {
  assignment,
  command: circleCommand,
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
  const check = checkCommand(assignment, async (program, flags) => {
    const { check } = await import('./check.js');
    await withOutput((output) => check(program, flags, output));
  })
    .description('Checks the turn order of a circle program written in any language.')
    .option('--each <dir>', 'run it in every subfolder, and print a row for each')
    .addOption(new Option('--csv', 'print rows for a gradebook').conflicts('json'));

  return withSaving(scriptCommand())
    .addOption(
      new Option('--list <kind>', 'the CircleList to play on')
        .choices(['array', 'linked'])
        .default('array'),
    )
    .addCommand(withExample(check, '-- python3 circle.py'))
    .action(async (script: string | undefined, flags: SaveFlags & { list: ListKind }) => {
      const { playCircle } = await import('./play.js');
      await withConsole((console) => playCircle(flags.list, flags, console), script);
    });
}
