// Installs the libraries if they are missing, and compiles src/ into dist/ if it has changed.
// It prints only to standard error, as standard input and output belong to the game.
import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command, onFailure = () => {}) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  onFailure();
  process.exit(status ?? 1);
}

// npm writes this file last, so an install that was cut short is made again.
if (!changedAt('node_modules/.package-lock.json'))
  run('npm install --include=dev --no-audit --no-fund');

const sources = readdirSync('src', { recursive: true }).map((path) => `src/${path}`);
if (sources.some((path) => changedAt(path) > changedAt('dist/main.js')))
  run('node node_modules/typescript/bin/tsc', () => rmSync('dist/main.js', { force: true }));
