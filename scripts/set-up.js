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

/**
 * pnpm would ask the registry about every package again, which is most of a first install's time. It does that
 * when the lockfile is changed, and in .ci/lint. Each download is still held to the lockfile's checksum.
 */
const AS_LOCKED = ['--frozen-lockfile', '--trust-lockfile'];
/** The `parlor` command and what it is built from, beside the root's tools. */
const ONLY_PARLOR = '--filter=@parlor/cli...';

/** Written when an install has finished, to say what it left. */
const RECEIPT = join(root, 'node_modules', '.receipt');

/** The path of the pinned pnpm, which is installed unless one works. It is put on the PATH too. */
export async function findPnpm() {
  if (startedByPnpm) return process.env.npm_execpath;
  const pnpm = workingPnpm() ?? (await installPnpm());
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

async function installPnpm() {
  rmSync(PNPM_HOME, { recursive: true, force: true, maxRetries: 10 });
  mkdirSync(PNPM_HOME, { recursive: true });
  // These undo whatever flags the npm that started us was given, as it passes them all on.
  const flags = '--global=false --location=project --dry-run=false --include=optional';
  // On Windows npm is a .cmd, which only a shell starts. So the line has no path that needs quoting.
  const line = `npm install ${flags} --prefix . --no-save --no-audit --ignore-scripts ${packageManager}`;
  await insist([line], { title: `Installing ${packageManager}`, cwd: PNPM_HOME, shell: true });
  return (
    workingPnpm() ?? fail(`Error: ${packageManager} does not run on this computer (${SYSTEM}).`)
  );
}

/** Brings the dependencies up to date, which takes little time when they are. Once all are there, all are kept. */
export async function installDependencies(pnpm, { isOnlyParlor }) {
  const receipt = existsSync(RECEIPT) ? readFileSync(RECEIPT, 'utf8') : '';
  const scope = isOnlyParlor && !receipt.startsWith('all') ? 'parlor' : 'all';
  const install = [pnpm, 'install', ...AS_LOCKED, ...(scope === 'all' ? [] : [ONLY_PARLOR])];
  const isSound = receipt.startsWith(scope) && !(await attempt(install));
  if (isSound && receipt === whatIsInstalled(scope)) return;

  rmSync(RECEIPT, { force: true });
  // This lays every package out anew, and downloads only those that pnpm's store lacks.
  await insist([...install, '--force'], { title: 'Installing the dependencies' });
  writeFileSync(RECEIPT, whatIsInstalled(scope));
}

/** pnpm itself does not notice that a package has lost a file. */
function whatIsInstalled(scope) {
  return `${scope}: ${countFiles(join(root, 'node_modules', '.pnpm'))} files for ${SYSTEM}\n`;
}

function countFiles(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .map((entry) => (entry.isDirectory() ? countFiles(join(folder, entry.name)) : 1))
    .reduce((sum, count) => sum + count, 0);
}
