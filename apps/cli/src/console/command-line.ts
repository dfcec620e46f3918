import { readWholeNumber, Refusal } from '@parlor/delimited';
import { MAX_SEED } from '@parlor/dice';
import { InvalidArgumentError, Option, type Command } from 'commander';

/** Makes a flag's parser from one of our readers, so that its refusal is bad usage. */
export function flagParser<Value>(read: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return read(text);
    } catch (error) {
      throw error instanceof Refusal ? new InvalidArgumentError(error.message) : error;
    }
  };
}

export function seedOption(): Option {
  return new Option('--seed <n>', 'the same seed rolls the same dice (default: random)').argParser(
    flagParser((text) => readWholeNumber(text, 'A seed', 0, MAX_SEED)),
  );
}

/** The words that start a command: "parlor jumanji cards". */
export function fullName(command: Command): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();
}

/** Ends a command's help with an example of its arguments. */
export function withExample(command: Command, args: string): Command {
  return command.addHelpText('after', () => `\nExample:\n  ${fullName(command)} ${args}`);
}
