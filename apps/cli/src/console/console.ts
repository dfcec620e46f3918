import { isatty } from 'node:tty';
import type { Input } from './input.js';
import { Output } from './output.js';
import { PipedInput } from './piped-input.js';
import { readChunks } from './read-chunks.js';
import { screenWidth } from './screen.js';

/** The one input and output that the menu and the games share. */
export interface Console {
  readonly input: Input;
  readonly output: Output;
}

/** Lends out standard output, and sees that all of it is written. */
export async function withOutput(use: (output: Output) => Promise<void>): Promise<void> {
  const output = new Output(await layout());
  try {
    await use(output);
  } finally {
    await output.flush();
  }
}

/** Lends out the console, with its input from `script` or else from standard input. */
export function withConsole(
  use: (console: Console) => Promise<void>,
  script?: string,
): Promise<void> {
  return withOutput(async (output) => {
    const input = await openInput(output, script);
    try {
      await use({ input, output });
    } finally {
      await input.close();
    }
  });
}

async function layout(): Promise<(text: string) => string> {
  if (!process.stdout.isTTY) return (text) => text;
  const { fitToScreen } = await import('./terminal/fit-to-screen.js');
  return (text) => fitToScreen(text, screenWidth());
}

async function openInput(output: Output, script: string | undefined): Promise<Input> {
  if (script !== undefined) return new PipedInput(readChunks(script), output);
  if (!isatty(0) || !process.stdout.isTTY) return new PipedInput(readChunks(), output);
  const { TerminalInput } = await import('./terminal/terminal-input.js');
  return new TerminalInput(output);
}
