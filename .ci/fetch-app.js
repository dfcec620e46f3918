// Starts `COMMAND web`, prints the page that it serves, and stops it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const [command, ...args] = process.argv.slice(2);
// In a group of its own, as npx puts other processes between this one and the server.
const server = spawn(command, [...args, 'web', '--port', '0'], {
  detached: true,
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  process.stdout.write(await (await globalThis.fetch(address)).text());
} finally {
  process.kill(-server.pid);
}
