import { newNameIn } from '@parlor/circle-game';
import { checkVisible, LineDecoder, refusalOf } from '@parlor/input';
import type { Question } from '@parlor/transducer';
import { once } from 'node:events';
import { isatty } from 'node:tty';
import { runProgram } from '../../console/commands/run-program.js';
import { readChunks } from '../../console/read-chunks.js';
import { describeSlashCommands, slashReply, unrecorded } from '../../console/slash-commands.js';
import { openKeyboard } from '../../console/terminal/keyboard.js';
import { scriptCommand } from './script-command.js';

const SLASH_COMMANDS = ['/help', '/quit'];
const NO_RECORD =
  'This is the plain assignment, which keeps no record. "parlor circle" has /undo and /save.';

/** The circle assignment's command interface: all the I/O, round a string-to-string transducer. */
export function commandInterface(
  transduce: (input: string) => string,
  nextQuestion: () => Question | undefined,
): Promise<void> {
  const slashActions = { help: (): string => transduce('HELP'), ...unrecorded(NO_RECORD) };
  const choices = (): string[] => [...(nextQuestion()?.choices ?? []), ...SLASH_COMMANDS];

  function replyTo(line: string): string {
    const slash = slashReply(line, slashActions, SLASH_COMMANDS);
    if (slash) return slash.leaves ? transduce('QUIT') : slash.text;
    const error = refusalOf(() => checkVisible(newNameIn(line) ?? ''));
    return error ? `Error: ${error}` : transduce(line);
  }

  async function converse(script?: string): Promise<void> {
    const isTyped = script === undefined && isatty(0) && isatty(1);
    if (isTyped) await print(`${transduce('HELP')}\n${describeSlashCommands(SLASH_COMMANDS)}`);
    for await (const line of isTyped ? typedLines(choices) : linesIn(script)) {
      await print(replyTo(line));
      if (!nextQuestion()) return;
    }
    await print(transduce('QUIT'));
  }

  return runProgram(scriptCommand().action(converse));
}

async function* typedLines(choices: () => string[]): AsyncGenerator<string, void, void> {
  const keyboard = openKeyboard(process.stdout, choices);
  let isOpen = true;
  keyboard.on('close', () => (isOpen = false)).prompt();
  try {
    for await (const line of keyboard) {
      yield line;
      if (isOpen) keyboard.prompt(true);
    }
    process.stdout.write('\n');
  } finally {
    keyboard.close();
  }
}

/** The lines of a file, or of standard input. */
async function* linesIn(script: string | undefined): AsyncGenerator<string, void, void> {
  const decoder = new LineDecoder();
  for await (const chunk of readChunks(script)) yield* decoder.push(chunk);
  yield* decoder.end();
}

/** Waits for a slow reader, so that the replies do not pile up in memory. */
async function print(text: string): Promise<void> {
  if (text !== '' && !process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}
