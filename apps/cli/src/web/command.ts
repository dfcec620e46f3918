import { readWholeNumber } from '@parlor/input';
import { Command, Option } from 'commander';
import { readFlag } from '../console/commands/flags.js';
import type { MenuEntry } from '../console/commands/listing.js';
import { withExample } from '../console/commands/run-program.js';
import { withOutput, type Console } from '../console/console.js';
import { Failure } from '../console/failure.js';

/** A browser keeps each port's games apart, so this must never change. */
const DEFAULT_PORT = 7275;

/** `parlor web`. */
export function webCommand(): Command {
  const readPort = (text: string): number => readWholeNumber(text, 'A port', 0, 65535);
  const command = new Command('web')
    .description('Serves the games to a browser on this computer.')
    .addOption(
      new Option('--port <n>', 'where to listen; 0 takes any free port')
        .default(DEFAULT_PORT)
        .argParser((text) => readFlag('--port', text, readPort)),
    )
    .action(({ port }: { port: number }) =>
      withOutput(async (output) => {
        const { serveApp } = await import('./server.js');
        await serveApp(port, output);
        await output.print('Open that in a browser. Ctrl-C stops the server.');
      }),
    );
  return withExample(command, '--port 8080');
}

export const BROWSER_ENTRY: MenuEntry = {
  number: 7,
  label: 'Browser',
  otherSpellings: ['web'],
  about: 'the games, with boards and pictures',
  open: (_, console) => serveUntilEnter(console),
};

async function serveUntilEnter({ input, output }: Console): Promise<void> {
  const { serveApp } = await import('./server.js');
  try {
    const server = await serveApp(DEFAULT_PORT, output);
    const text = 'Open that in a browser. Enter stops the server.';
    await input.ask({ text, choices: [] }, 'transcript');
    server.close().closeAllConnections();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    await output.print(error.message);
  }
}
