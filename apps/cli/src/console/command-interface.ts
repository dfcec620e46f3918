import { circleCommand } from './circle-command.js';
import { withConsole, type Console } from './console.js';
import { runProgram } from './run-program.js';
import { slashReply, unrecorded } from './slash-commands.js';

const PROMPT = { text: '>', choices: [] } as const;

/** The circle assignment's command interface: all the I/O, round a string-to-string transducer. */
export function commandInterface(
  transduce: (input: string) => string,
  isOver: () => boolean,
): Promise<void> {
  const slashActions = {
    help: (): string => transduce('HELP'),
    ...unrecorded(
      'This is the plain assignment, which keeps no record. "parlor circle" has /undo and /save.',
    ),
  };

  async function converse({ input, output }: Console): Promise<void> {
    if (input.isInteractive) await output.print(transduce('HELP'));
    while (!isOver()) {
      const line = (await input.ask(PROMPT, 'replies-only')) ?? 'QUIT';
      const slash = slashReply(line, slashActions);
      await output.print(slash?.leaves ? transduce('QUIT') : (slash?.text ?? transduce(line)));
    }
  }

  return runProgram(circleCommand().action((script?: string) => withConsole(converse, script)));
}
