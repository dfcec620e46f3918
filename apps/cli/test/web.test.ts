import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { inRepo, parlor, start } from './run.js';

const { child, ended } = start(['web', '--port', '0']);
const address = new URL(/http:\S+/.exec(String(await once(child.stdout, 'data')))[0]);
afterAll(() => child.kill());

/** Unlike `fetch`, this sends the path exactly as it is given. */
async function ask(path, method = 'GET') {
  const [response] = await once(request(address, { path, method }).end(), 'response');
  return {
    status: response.statusCode,
    type: response.headers['content-type'],
    body: await text(response),
  };
}

test('the app is served on loopback', async () => {
  expect(address.hostname).toBe('127.0.0.1');
  const [, script] = /src="\.(.*?\.js)"/.exec((await ask('/')).body);
  expect(await ask(script)).toMatchObject({ status: 200, type: 'text/javascript' });
});

test.each([
  '/../cards.dat',
  '/%2e%2e/bin/parlor.mjs',
  '/..%2fcards.dat',
  '/assets/',
  '/%',
  '//',
  '/__proto__',
  '/%00',
])('%s is not one of the app’s files', async (path) => {
  expect((await ask(path)).status).toBe(404);
});

test('it takes nothing in', async () => {
  expect((await ask('/', 'POST')).status).toBe(405);
});

test('a busy port gets a clear message', () => {
  expect(parlor(['web', '--port', address.port])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(
      new RegExp(`^Error: Port ${address.port} is already in use.*--port N".*\n$`),
    ),
  });
});

test('the menu offers it, and goes on afterwards', () => {
  const { status, stdout } = parlor([], 'browser\n\nexit\n');
  // Whoever runs the tests may have Parlor open on its usual port.
  expect(stdout).toMatch(/(Parlor is at http:\S+:7275\/|Port 7275 is already in use).*6\. Exit/s);
  expect(status).toBe(0);
});

test('the app has at most 150 kB of gzipped JavaScript', () => {
  const folder = inRepo('apps/cli/dist/web/assets');
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const sizes = scripts.map((name) => gzipSync(readFileSync(`${folder}/${name}`)).length);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(150_000);
});

test('Ctrl-C stops the server', async () => {
  child.kill('SIGINT');
  expect(await ended).toEqual({ status: 130, stderr: '' });
});
