import { Command } from 'commander';
import { withExample } from '../../console/commands/run-program.js';

/** The command line that every way of starting the circle game shares. */
export function scriptCommand(): Command {
  const command = new Command('circle')
    .description('Players take turns round a table.')
    .argument('[script]', 'a file of commands to run, instead of typing them');
  return withExample(command, 'turns.txt');
}
