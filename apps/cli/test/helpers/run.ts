import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const inRepo = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
export const PARLOR = inRepo(JSON.parse(readFileSync(inRepo('package.json'), 'utf8')).bin.parlor);

// Nothing here goes online, and loading certificates slows each of Node's many starts.
delete process.env.NODE_EXTRA_CA_CERTS;

export const scratch = mkdtempSync(join(tmpdir(), 'parlor-'));
// Windows holds a folder for a moment after the last program in it has ended.
afterAll(() => rm(scratch, { recursive: true, maxRetries: 10 }));

export function scratchFile(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

export function run(command, args, input = '') {
  const { status, stdout, stderr } = spawnSync(command, args, {
    input,
    cwd: scratch,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}

/** Runs the built program to its end. */
export const parlor = (args, input) => run(process.execPath, [PARLOR, ...args], input);

/** Starts the built program. `ended` gives its exit code and standard error. */
export function start(args, nodeArgs = [], options = {}) {
  const child = spawn(process.execPath, [...nodeArgs, PARLOR, ...args], {
    cwd: scratch,
    timeout: 100_000,
    killSignal: 'SIGKILL',
    ...options,
  });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  child.stdin.on('error', () => {});
  const ended = new Promise((resolve) =>
    child.on('close', (status) => resolve({ status, stderr })),
  );
  return { child, ended };
}
