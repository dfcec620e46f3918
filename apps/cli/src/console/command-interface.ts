import { Command } from 'commander';
import { withExample } from './command-line.js';
import { withConsole, type Console } from './console.js';
import { runProgram } from './run-program.js';

const CONSOLE_WORDS: ReadonlyMap<string, string> = new Map([
  ['/help', 'HELP'],
  ['/quit', 'QUIT'],
]);

const PROMPT = {
  text: '>',
  choices: ['ADD', 'REMOVE', 'PLAY', 'PLAYROUND', 'LIST', 'HELP', 'QUIT'],
} as const;

/** The circle assignment's command interface: all the I/O, round a string-to-string transducer. */
export function commandInterface(
  transduce: (input: string) => string,
  isOver: () => boolean,
): Promise<void> {
  async function converse({ input, output }: Console): Promise<void> {
    if (input.isInteractive) await output.print(transduce('HELP'));
    while (!isOver()) {
      const line = (await input.ask(PROMPT, 'replies-only')) ?? 'QUIT';
      await output.print(transduce(CONSOLE_WORDS.get(line.trim().toLowerCase()) ?? line));
    }
  }

  return runProgram(circleCommand().action((script?: string) => withConsole(converse, script)));
}

/** The command line that every way of starting the circle game shares. */
export function circleCommand(): Command {
  const command = new Command('circle')
    .description('Players take turns round a table.')
    .argument('[script]', 'a file of commands to run, instead of typing them');
  return withExample(command, 'turns.txt');
}
