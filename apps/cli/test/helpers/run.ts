import { spawn, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratch } from '../../../grader/test/files.js';

export const inRepo = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
export const PARLOR = inRepo(JSON.parse(readFileSync(inRepo('package.json'), 'utf8')).bin.parlor);

// Nothing here goes online, and loading certificates slows each of Node's many starts.
delete process.env.NODE_EXTRA_CA_CERTS;

export { scratch };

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
