import { quote, Refusal } from '@parlor/input';
import { Command, Option, type ParseOptionsResult } from 'commander';
import { constants } from 'node:os';
import { readFlag, seedOption } from '../console/commands/flags.js';
import { outliveReader, withExample } from '../console/commands/run-program.js';
import { withOutput } from '../console/console.js';
import type { CheckFlags } from './flags.js';
import type { AssignmentListing } from './listing.js';

const ID_WIDTH = 10;
const TIMEOUT = { least: 0.1, most: 600 } as const;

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

/** Adds an assignment's `check` to its game's command. */
export function withCheck(
  game: Command,
  listing: AssignmentListing,
  { does, example }: { does: string; example: string },
): Command {
  const command = new CommandWithProgram('check')
    .description(does)
    .usage('[options] <path> | -- <program> [args...]')
    .argument(
      '<program>',
      'a folder, archive or source file to build; or a program to run, with no shell',
    )
    .argument('[args...]', 'its arguments; without --, any flag of this command stays ours')
    .option(
      '--replay <n>',
      'print the whole of the run that a report names, with its --seed',
      readReplayFlag,
    )
    .action(async (file: string, args: string[], flags: CheckFlags) => {
      if (file === '') command.error('error: the program’s name is empty.');
      if (flags.replay !== undefined && (flags.seed === undefined || flags.json))
        command.error('error: --replay needs the --seed of its report, and prints no JSON.');
      exitOnSignals();
      outliveReader();
      const [{ runCheck }, assignment] = [await import('./check.js'), await listing.load(flags)];
      await withOutput((output) => runCheck(assignment, { file, args }, flags, output));
    });
  // The checks are loaded only if `check` is chosen, so that the games start quickly.
  game.hook('preSubcommand', async (_, chosen) => {
    if (chosen !== command) return;
    const { checks } = (await listing.load({})).checker;
    const help = command.createHelp();
    const rows = checks.map(({ id, tests }) => help.formatItem(id, ID_WIDTH, tests, help));
    withExample(command.addHelpText('after', ['\nChecks:', ...rows].join('\n')), example);
  });
  return game.addCommand(withCheckFlags(command, listing));
}

/** Adds the flags that `check` and `grade` share. */
export function withCheckFlags(command: Command, { timeout, options }: AssignmentListing): Command {
  command
    .option('--timeout <s>', timeout.is, readTimeoutFlag, timeout.usual)
    .addOption(seedOption())
    .option('--json', 'print only JSON');
  for (const option of options()) command.addOption(option);
  return command;
}

/** A signal would skip the exit handlers, which kill the programs under check. */
export function exitOnSignals(): void {
  for (const signal of ['SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

export function answersOption(): Option {
  return new Option('--answers <file>', 'what its prompts mean or what to type at them, in TOML');
}

function readReplayFlag(text: string): number {
  return readFlag('--replay', text, () => {
    if (/^[1-9]\d*$/.test(text)) return Number(text);
    throw new Refusal(`It must be the number of a run, not ${quote(text)}.`);
  }) as number;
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
