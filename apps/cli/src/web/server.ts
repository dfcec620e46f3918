import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import type { Output } from '../console/output.js';
import { Failure, reasonFor } from '../console/failure.js';

const LOOPBACK = '127.0.0.1';

/** Serves the browser app, and nothing else, to this computer alone. Prints its address. */
export async function serveApp(port: number, output: Output): Promise<Server> {
  // The build puts the app beside the folder of the program. sirv lists its files once, now.
  const files = sirv(fileURLToPath(new URL('../web', import.meta.url)), {
    etag: true,
    setHeaders(response) {
      // Asked for anew on each visit, so that an upgrade shows at once.
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer((request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });

  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new Failure(
      `Error: ${whyNot(port, error)} Choose another with "parlor web --port N". A browser keeps each port's games apart.`,
    );
  }
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  await output.print(`Parlor is at ${address}`);
  return server;
}

function whyNot(port: number, error: unknown): string {
  return (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
    ? `Port ${port} is already in use, perhaps by another Parlor.`
    : `Cannot serve on port ${port}: ${reasonFor(error)}.`;
}
