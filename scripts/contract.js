// "npm run test:contract": the shared suites on our lists, queue and stack, or on the files that are named.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fail, tool } from './processes.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const args = process.argv.slice(2);
// Flags go to Vitest. Those that take a value are written as --testNamePattern=TEXT.
const flags = args.filter((arg) => /^--?\w/.test(arg));
const files = args.filter((arg) => !flags.includes(arg)).map((file) => resolve(file));

for (const file of files) {
  if (!existsSync(file)) fail(`Error: Cannot find the list in "${file}": no such file.`);
  if (!/\.[cm]?[jt]sx?$/.test(file) || !statSync(file).isFile())
    fail(
      `Error: The contract suites take only a TypeScript or JavaScript file, and not "${file}".\nFor a whole program, in any language, use "parlor circle check", or here: npm start -- circle check PATH`,
    );
}

const which = files.length > 0 ? ['--config', here('own-lists.config.js')] : ['contract.test'];
const [node, vitest] = tool('vitest');
const { status } = spawnSync(node, [vitest, 'run', ...which, '--reporter=verbose', ...flags], {
  cwd: here('..'),
  env: { ...process.env, PARLOR_LISTS: JSON.stringify(files) },
  stdio: 'inherit',
});
process.exit(status ?? 130);
