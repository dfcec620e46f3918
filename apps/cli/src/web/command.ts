import { Command } from 'commander';
import type { Server } from 'node:http';
import { portOption } from '../console/commands/flags.js';
import type { MenuEntry } from '../console/commands/listing.js';
import { withExample } from '../console/commands/run-program.js';
import { withOutput, type Console } from '../console/console.js';
import { Failure } from '../console/failure.js';
import type { Output } from '../console/output.js';

/** A browser keeps each port's games apart, so this must never change. */
const DEFAULT_PORT = 7275;

/** `parlor web`. */
export function webCommand(): Command {
  const command = new Command('web')
    .description('Serves the games to a browser on this computer.')
    .addOption(portOption(DEFAULT_PORT))
    .action(({ port }: { port: number }) =>
      withOutput(async (output) => {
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

async function serveApp(port: number, output: Output): Promise<Server> {
  const { filesOf, listenLocally } = await import('../console/local-server.js');
  const advice = `Choose another with "parlor web --port N". A browser keeps each port's games apart.`;
  const { server, address } = await listenLocally(port, filesOf('web'), advice);
  await output.print(`Parlor is at ${address}`);
  return server;
}
