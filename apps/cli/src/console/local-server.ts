// Serving pages to a browser on this computer, and to no other.
import { once } from 'node:events';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import send from 'send';
import { Failure, reasonFor } from './failure.js';

const LOOPBACK = '127.0.0.1';

/** `advice` ends the message if the port cannot be had. */
export async function listenLocally(
  port: number,
  answer: RequestListener,
  advice: string,
): Promise<{ server: Server; address: string }> {
  const server = createServer(answer);
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new Failure(`Error: ${whyNot(port, error)} ${advice}`);
  }
  server.on('error', (error) => {
    process.stderr.write(`Warning: A visitor was turned away: ${reasonFor(error)}.\n`);
  });
  return { server, address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}

/** Serves the files of an app, which the build puts beside the folder of the program, and nothing else. */
export function filesOf(app: 'web' | 'review'): RequestListener {
  const root = fileURLToPath(new URL(`../${app}`, import.meta.url));
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    // Asked for anew on each visit, so that an upgrade shows at once.
    response.setHeader('Cache-Control', 'no-cache');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const [path = '/'] = request.url?.split('?') ?? [];
    send(request, path, { root, extensions: ['html'] })
      .on('directory', () => refuse(response, 404))
      .on('error', ({ status }: { status: number }) => refuse(response, status))
      .pipe(response);
  };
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
