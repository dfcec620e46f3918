import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import send from 'send';
import { Failure, reasonFor } from '../console/failure.js';
import type { Output } from '../console/output.js';

const LOOPBACK = '127.0.0.1';

/** The build puts the app beside the folder of the program. */
const APP_FOLDER = fileURLToPath(new URL('../web', import.meta.url));

/** Serves the browser app, and nothing else, to this computer alone. Prints its address. */
export async function serveApp(port: number, output: Output): Promise<Server> {
  const server = createServer(answer);
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new Failure(
      `Error: ${whyNot(port, error)} Choose another with "parlor web --port N". A browser keeps each port's games apart.`,
    );
  }
  server.on('error', (error) => {
    process.stderr.write(`Warning: A visitor was turned away: ${reasonFor(error)}.\n`);
  });
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  await output.print(`Parlor is at ${address}`);
  return server;
}

function answer(request: IncomingMessage, response: ServerResponse): void {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    return;
  }
  // Asked for anew on each visit, so that an upgrade shows at once.
  response.setHeader('Cache-Control', 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  const [path = '/'] = request.url?.split('?') ?? [];
  send(request, path, { root: APP_FOLDER, extensions: ['html'] })
    .on('directory', () => refuse(response, 404))
    .on('error', ({ status }: { status: number }) => refuse(response, status))
    .pipe(response);
}

function refuse(response: ServerResponse, status: number): void {
  // A path that is garbled or leads outside is one more that is not found.
  const shown = status === 400 || status === 403 ? 404 : status;
  if (response.headersSent) response.destroy();
  else response.writeHead(shown, { 'Content-Length': 0 }).end();
}

function whyNot(port: number, error: unknown): string {
  return (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
    ? `Port ${port} is already in use, perhaps by another Parlor.`
    : `Cannot serve on port ${port}: ${reasonFor(error)}.`;
}
