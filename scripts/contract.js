// "npm run test:contract": the shared suites on our lists, queue and stack, or on the files that are named.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tool } from './processes.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const isFile = (arg) => /^[^-].*\.[cm]?[jt]sx?$/.test(arg);
const args = process.argv.slice(2);
const files = args.filter(isFile).map((file) => resolve(file));

const missing = files.find((file) => !existsSync(file));
if (missing) {
  process.stderr.write(`Error: Cannot find the list in "${missing}": no such file.\n`);
  process.exit(1);
}

const which = files.length > 0 ? ['--config', here('own-lists.config.js')] : ['contract.test'];
const [node, vitest] = tool('vitest');
const { status } = spawnSync(
  node,
  [vitest, 'run', ...which, '--reporter=verbose', ...args.filter((arg) => !isFile(arg))],
  {
    cwd: here('..'),
    env: { ...process.env, PARLOR_LISTS: JSON.stringify(files) },
    stdio: 'inherit',
  },
);
process.exit(status ?? 130);
