import { quote, Refusal } from '@parlor/delimited';
import { Command, Option, type ParseOptionsResult } from 'commander';
import { readFlag, seedOption, withExample } from '../console/command-line.js';
import { withOutput } from '../console/console.js';
import type { CheckFlags } from './check.js';

const TIMEOUT = { least: 0.1, usual: 5, most: 600 } as const;

/** PowerShell can swallow `--`, so a flag that follows the program and is not ours is the program's. */
class CommandWithProgram extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    const { operands, unknown } = super.parseOptions(args);
    const divider = unknown.includes('--') ? unknown.indexOf('--') : unknown.length;
    const asksForHelp = unknown.slice(0, divider).some((word) => ['--help', '-h'].includes(word));
    if (operands.length === 0 || asksForHelp) return { operands, unknown };
    return { operands: [...operands, ...unknown.toSpliced(divider, 1)], unknown: [] };
  }
}

/** `parlor circle check`. */
export function checkCommand(): Command {
  const command = new CommandWithProgram('check')
    .description('Checks the turn order of a circle program written in any language.')
    .usage('[options] -- <program> [args...]')
    .argument('<program>', 'reads commands on standard input; it is run with no shell')
    .argument('[args...]', 'its arguments; without --, any flag of this command stays ours')
    .option('--each <dir>', 'run it in every subfolder, and print a row for each')
    .option('--timeout <s>', 'seconds allowed for one script', readTimeoutFlag, TIMEOUT.usual)
    .addOption(seedOption())
    .option('--json', 'print only JSON')
    .addOption(new Option('--csv', 'print rows for a gradebook').conflicts('json'))
    .action(async (file: string, args: string[], flags: CheckFlags) => {
      if (file === '') command.error('error: the program’s name is empty.');
      const { check } = await import('./check.js');
      await withOutput((output) => check({ file, args }, flags, output));
    });
  return withExample(command, '-- python3 circle.py');
}

function readTimeoutFlag(text: string): number {
  return readFlag('--timeout', text, () => {
    const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : NaN;
    if (seconds >= TIMEOUT.least && seconds <= TIMEOUT.most) return seconds;
    throw new Refusal(
      `It must be from ${TIMEOUT.least} to ${TIMEOUT.most} seconds, not ${quote(text)}.`,
    );
  }) as number;
}
