// Installs pnpm and the dependencies, and mends a set-up that is broken or was cut short.
// A fresh clone has only Node and npm, so this is plain JavaScript with no dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { addToPath, attempt, fail, insist, manifestIn, root } from './processes.js';

export const startedByPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');

const { packageManager } = manifestIn(root);
const PNPM_HOME = join(root, '.tools', packageManager);
const SYSTEM = `${process.platform}-${process.arch}`;

/** Written when an install has finished, to say what it left. */
const RECEIPT = join(root, 'node_modules', '.receipt');

/** The path of the pinned pnpm, which is installed unless one works. It is put on the PATH too. */
export function findPnpm() {
  if (startedByPnpm) return process.env.npm_execpath;
  const pnpm = workingPnpm() ?? installPnpm();
  addToPath(dirname(pnpm));
  return pnpm;
}

/**
 * pnpm's program comes in a package for each system, and is used where it lies. The script that
 * would move it into place is one that npm 12 does not run.
 */
function workingPnpm() {
  const scope = join(PNPM_HOME, 'node_modules', '@pnpm');
  return (existsSync(scope) ? readdirSync(scope) : [])
    .filter((name) => name.startsWith(`exe.${SYSTEM}`))
    .map((name) => join(scope, name, process.platform === 'win32' ? 'pnpm.exe' : 'pnpm'))
    .find(printsPinnedVersion);
}

function printsPinnedVersion(pnpm) {
  return packageManager === `pnpm@${spawnSync(pnpm, ['--version'], { cwd: root }).stdout}`.trim();
}

function installPnpm() {
  process.stderr.write(`Installing ${packageManager}...\n`);
  rmSync(PNPM_HOME, { recursive: true, force: true, maxRetries: 10 });
  mkdirSync(PNPM_HOME, { recursive: true });
  // These undo whatever flags the npm that started us was given, as it passes them all on.
  const flags = '--global=false --location=project --dry-run=false --include=optional';
  // On Windows npm is a .cmd, which only a shell starts. So the line has no path that needs quoting.
  const line = `npm install ${flags} --prefix . --no-save --no-audit --ignore-scripts ${packageManager}`;
  insist([line], { cwd: PNPM_HOME, shell: true });
  return (
    workingPnpm() ?? fail(`Error: ${packageManager} does not run on this computer (${SYSTEM}).`)
  );
}

/** Brings the dependencies up to date, which takes little time when they are. */
export function installDependencies(pnpm) {
  const install = [pnpm, 'install', '--frozen-lockfile'];
  const receipt = existsSync(RECEIPT) && readFileSync(RECEIPT, 'utf8');
  if (receipt && !attempt(install) && receipt === whatIsInstalled()) return;

  process.stderr.write('Installing the dependencies...\n');
  rmSync(RECEIPT, { force: true });
  // This lays every package out anew, and downloads only those that pnpm's store lacks.
  insist([...install, '--force']);
  writeFileSync(RECEIPT, whatIsInstalled());
}

/** pnpm itself does not notice that a package has lost a file. */
function whatIsInstalled() {
  return `${countFiles(join(root, 'node_modules', '.pnpm'))} files for ${SYSTEM}\n`;
}

function countFiles(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .map((entry) => (entry.isDirectory() ? countFiles(join(folder, entry.name)) : 1))
    .reduce((sum, count) => sum + count, 0);
}
