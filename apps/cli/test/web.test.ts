import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { inRepo, parlor, scratch, start } from './helpers/run.js';
import { needsSignals } from './helpers/systems.js';

const { child, ended } = start(['web', '--port', '0']);
const address = new URL(/http:\S+/.exec(String(await once(child.stdout, 'data')))[0]);
afterAll(() => child.kill() && ended);

/** Unlike `fetch`, this sends the path exactly as it is given. */
async function ask(path, method = 'GET', headers = {}) {
  const [response] = await once(request(address, { path, method, headers }).end(), 'response');
  return {
    status: response.statusCode,
    type: response.headers['content-type'],
    body: await text(response),
  };
}

test('the app is served on loopback', async () => {
  expect(address.hostname).toBe('127.0.0.1');
  const [, script] = /src="\.(.*?\.js)"/.exec((await ask('/')).body);
  expect(await ask(script)).toMatchObject({ status: 200, type: 'text/javascript; charset=utf-8' });
});

test.each([
  '/../cards.dat',
  '/%2e%2e/bin/parlor.cjs',
  '/..%2fcards.dat',
  '/..%5ccards.dat',
  '/assets',
  '/assets/',
  '/%',
  '//x',
  '/__proto__',
  '/%00',
  `/${'a'.repeat(5000)}`,
])('a path that is none of the app’s files is not found (%#)', async (path) => {
  expect((await ask(path)).status).toBe(404);
});

test.each([
  [{ Range: 'bytes=0-4' }, 206],
  [{ Range: 'bytes=10-5' }, 416],
  [{ Range: 'bytes=99999999999999999999-' }, 416],
  [{ Range: 'bytes=--5' }, 200],
  [{ Range: 'bytes=0-1,5-6' }, 200],
  [{ Range: 'bytes=0-4', 'If-Range': 'never' }, 200],
  [{ 'If-Match': '"other"' }, 412],
  [{ 'If-Modified-Since': 'never' }, 200],
])('%j gets its answer, and the server goes on', async (headers, status) => {
  expect([(await ask('/', 'GET', headers)).status, (await ask('/')).status]).toEqual([status, 200]);
});

test.each([
  'nonsense',
  'GET http://[ HTTP/1.1\r\nHost: x',
  'GET * HTTP/1.1\r\nHost: x',
  'CONNECT x:1 HTTP/1.1\r\nHost: x',
  'GET / HTTP/1.1\r\nHost: x\r\nConnection: upgrade\r\nUpgrade: websocket',
])('the server outlasts %j', async (head) => {
  await once(connect(address.port, address.hostname).end(`${head}\r\n\r\n`).resume(), 'close');
  expect((await ask('/')).status).toBe(200);
});

test('the server outlasts the removal of its files, as by a new build', async () => {
  const copy = join(scratch, 'copy');
  cpSync(inRepo('apps/cli/dist'), copy, { recursive: true });
  const server = spawn(process.execPath, [join(copy, 'bin/parlor.cjs'), 'web', '--port', '0']);
  onTestFinished(() => server.kill());
  const [page] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  rmSync(join(copy, 'web/index.html'));
  const statusOfPage = async () => (await once(request(page).end(), 'response'))[0].statusCode;
  expect([await statusOfPage(), await statusOfPage()]).toEqual([404, 404]);
});

test('the site and the program carry their libraries’ licences', async () => {
  const site = (await ask('/THIRD-PARTY-NOTICES.txt')).body;
  const program = readFileSync(inRepo('apps/cli/dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  expect(site).toMatch(/^## preact - /m);
  expect(program).toMatch(/^## commander - /m);
  const entries = [site, program].flatMap((notices) => notices.split(/^## (?=\S+ - \d)/m).slice(1));
  expect(entries.filter((entry) => !/(?=.*Copyright).*permi(ssion|tted)/is.test(entry))).toEqual(
    [],
  );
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

test.runIf(needsSignals('stopping the server'))('Ctrl-C stops the server', async () => {
  child.kill('SIGINT');
  expect(await ended).toEqual({ status: 130, stderr: '' });
});
