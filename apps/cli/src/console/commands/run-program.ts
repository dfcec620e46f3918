import { escapeUnsafe, FileError, Refusal, listWords, quote } from '@parlor/input';
import { CommanderError, type Command } from 'commander';
import { EXIT_CODE, Failure, reasonFor } from '../failure.js';
import { expandHome, IS_WINDOWS } from '../platform.js';
import { listenForInterrupt } from './interrupt.js';

let outlivesReader = false;

/** Runs a command line, and turns each way that it can end into a message and an exit code. */
export async function runProgram(program: Command): Promise<void> {
  listenForInterrupt();
  exitWhenOutputFails();
  refuseBadUsage(program);
  try {
    // Windows' shells leave a ~ as it is typed.
    await program.parseAsync(IS_WINDOWS ? process.argv.map(expandHome) : process.argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT_CODE.done : EXIT_CODE.badUsage;
    } else if (error instanceof Failure) {
      process.stderr.write(`${error.message}\n`);
      process.exitCode = error.exitCode;
    } else if (error instanceof FileError || error instanceof Refusal) {
      process.stderr.write(`Error: ${error.message}\n`);
      process.exitCode = EXIT_CODE.failed;
    } else {
      throw error;
    }
  }
}

/** For a command whose exit code is its result: it goes on to the end, though nobody reads its output. */
export function outliveReader(): void {
  outlivesReader = true;
}

function exitWhenOutputFails(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has all that it wants, as with `| head`.
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET')
      return outlivesReader || process.exit();
    process.stderr.write(`Error: Cannot write the output: ${reasonFor(error)}.\n`);
    process.exit(EXIT_CODE.failed);
  });
  // There is nowhere left to report a failure of standard error.
  process.stderr.on('error', () => {});
}

function refuseBadUsage(command: Command): void {
  command
    .exitOverride()
    .enablePositionalOptions()
    .showHelpAfterError(`See "${fullName(command)} --help".`)
    .configureOutput({
      outputError: (message, write) =>
        write(
          message
            .replace(/^error/, 'Error')
            .split('\n')
            .map(escapeUnsafe)
            .join('\n'),
        ),
    });
  refuseRepeatedFlags(command);
  if (command.commands.length > 0) refuseStrayWords(command);
  for (const subcommand of command.commands) refuseBadUsage(subcommand);
}

/** Commander would drop all but the last value. */
function refuseRepeatedFlags(command: Command): void {
  for (const option of command.options) {
    let earlier: unknown;
    command.on(`option:${option.name()}`, (value: unknown) => {
      if ((earlier ??= value) !== value) command.error(`error: ${option.long} is given twice.`);
    });
  }
}

/** Commander would ignore a flag that comes before a subcommand, and miscount a mistyped one. */
function refuseStrayWords(command: Command): void {
  command.hook('preSubcommand', (_, subcommand) => {
    const early = command.options.find(
      (option) => command.getOptionValueSource(option.attributeName()) === 'cli',
    );
    if (early) command.error(`error: put ${early.long} after "${subcommand.name()}".`);
  });
  if (command.registeredArguments.length > 0) return;

  command.allowExcessArguments().hook('preAction', (_, chosen) => {
    const [stray] = command.args;
    if (chosen !== command || stray === undefined) return;
    const names = listWords(command.commands.map((subcommand) => subcommand.name()));
    command.error(`error: unknown command ${quote(stray)}. Use ${names}.`);
  });
}

/** The words that start a command: "parlor jumanji cards". */
export function fullName(command: Command): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();
}

/** Ends a command's help with an example of its arguments. */
export function withExample(command: Command, args: string): Command {
  return command.addHelpText('after', () => `\nExample:\n  ${fullName(command)} ${args}`);
}
