import { MAX_SEED } from '@parlor/dice';
import { readOrThrow, readWholeNumber } from '@parlor/input';
import { Option, type Command } from 'commander';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { EXIT_CODE, Failure } from '../failure.js';

/** Reads a flag's value, if it was given, with one of our readers. A refusal is bad usage. */
export function readFlag<Value>(
  flag: string,
  text: string | undefined,
  read: (text: string) => Value,
): Value | undefined {
  const badUsage = (message: string): Failure =>
    new Failure(`Error: ${flag}: ${message}`, EXIT_CODE.badUsage);
  return text === undefined ? undefined : readOrThrow(() => read(text), badUsage);
}

/** `--seed`, for every command that rolls dice. */
export function seedOption(): Option {
  const readSeed = (text: string): number => readWholeNumber(text, 'A seed', 0, MAX_SEED);
  return new Option('--seed <n>', 'the same seed rolls the same dice (default: random)').argParser(
    (text) => readFlag('--seed', text, readSeed),
  );
}

/** `--fast`, for every command that can lead to a paced game. */
export function fastOption(): Option {
  return new Option('--fast', 'leave out a game’s pauses');
}

/** Adds `--save` and `--force`, for whatever is played. */
export function withSaving(command: Command): Command {
  return command
    .option('--save <file>', 'save every answer, for "parlor resume"')
    .option('--force', 'let --save replace a file')
    .hook('preAction', () => {
      const { save, force, ...others } = command.opts<{ save?: string; force?: boolean }>();
      if (force && save === undefined) command.error('error: --force needs --save <file>.');
      if (
        save !== undefined &&
        [...command.args, ...Object.values(others)].some((other) => isSameFile(save, other))
      ) {
        command.error('error: --save names a file that the game reads. Choose another.');
      }
    });
}

/** By identity, as Windows and macOS take a name in any letter case. */
function isSameFile(path: string, other: unknown): boolean {
  if (typeof other !== 'string' || !existsSync(path) || !existsSync(other)) return false;
  const [one, two] = [statSync(path, { bigint: true }), statSync(other, { bigint: true })];
  // Some network drives give their files no identity.
  if (one.ino === 0n) return realpathSync.native(path) === realpathSync.native(other);
  return one.dev === two.dev && one.ino === two.ino;
}

export function portOption(usual: number): Option {
  return new Option('--port <n>', 'where to listen; 0 takes any free port')
    .default(usual)
    .argParser((text) => readFlag('--port', text, () => readWholeNumber(text, 'A port', 0, 65535)));
}
