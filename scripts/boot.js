// Every npm script starts here: install what is missing, then run the tool that was asked for.
// A fresh clone has only Node and npm, so this is plain JavaScript with no dependencies.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mendGlobalGitInstall } from './global-git-install.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const { name, bin, packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const pnpmHome = join(root, '.tools', packageManager);
const pnpmBin = join(pnpmHome, 'node_modules', '.bin');
const startedByPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');
const env = {
  ...process.env,
  PATH: [pnpmBin, join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
};

/** Runs a set-up step, silently unless it fails: standard input and output belong to the game. */
function quietly(command, ...args) {
  const step = spawnSync(command, args, { cwd: root, env, stdio: ['ignore', 'pipe', 'pipe'] });
  if (step.status === 0) return;
  if (step.signal === 'SIGINT') process.exit(130);
  process.stderr.write(`${step.stdout ?? ''}${step.stderr ?? ''}`);
  process.stderr.write(`Error: "${command} ${args.join(' ')}" failed. ${step.error ?? ''}\n`);
  process.exit(1);
}

/** Gives the terminal to a command, and exits as it does. */
function handOver(cwd, command, ...args) {
  const child = spawn(command, args, { cwd, env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}

/** Runs Node where the user stands, so that their relative paths mean what they expect. */
function runNode(...args) {
  handOver(process.env.INIT_CWD ?? process.cwd(), process.execPath, ...args);
}

/** `ts-node --esm` fails on Node 20, so ts-node is loaded as a module hook. */
function runSource(nodeFlags, main, ...args) {
  const register = new URL('register-ts-node.js', import.meta.url).href;
  runNode(...nodeFlags, '--import', register, join(root, main), ...args);
}

function buildParlor() {
  if (!existsSync(join(root, bin.parlor))) process.stderr.write('Building Parlor...\n');
  quietly('turbo', 'run', 'build', '--filter=@parlor/cli');
}

function installPnpm() {
  if (startedByPnpm || existsSync(join(pnpmBin, 'pnpm'))) return;
  process.stderr.write(`First run: installing ${packageManager} and the dependencies...\n`);
  quietly('npm', 'install', '--global=false', '--prefix', pnpmHome, '--no-save', packageManager);
}

// npm swallows the `--` before a script's arguments, and pnpm passes it on.
const [tool, ...args] = process.argv
  .slice(2)
  .filter((arg, at, all) => !startedByPnpm || at !== all.indexOf('--'));

// npm runs "prepare" to pack or to install from git. pnpm runs it on every install, for nothing.
if (tool === 'prepare' && startedByPnpm) process.exit();

installPnpm();
if (tool !== 'pnpm') quietly('pnpm', 'install', '--frozen-lockfile');

if (tool === 'start') {
  buildParlor();
  runNode(join(root, bin.parlor), ...args);
} else if (tool === 'test-browser') {
  buildParlor();
  handOver(join(root, 'apps/web'), 'vitest', 'run', '--dir', 'test', ...args);
} else if (tool === 'bench') {
  buildParlor();
  quietly('turbo', 'run', 'build', '--filter=@parlor/bench^...');
  // The packages run as they are built, and boardgame.io without its development checks.
  env.NODE_ENV = 'production';
  delete env.NODE_EXTRA_CA_CERTS; // it slows Node's own start, which would flatter the ratios
  runSource([], 'apps/bench/src/main.ts', ...args);
} else if (tool === 'prepare') {
  buildParlor();
  mendGlobalGitInstall(root, name);
} else if (tool === 'pack-libraries') {
  const folder = join(root, 'out', 'libraries');
  // Built afresh, because tsc leaves the output of a deleted file behind.
  quietly('pnpm', '--filter=./packages/*', 'exec', 'rm', '-rf', 'dist');
  quietly('turbo', 'run', 'build', '--filter=./packages/*', '--force');
  rmSync(folder, { recursive: true, force: true });
  quietly('pnpm', '--filter=./packages/*', 'pack', '--pack-destination', folder);
  process.stdout.write(`Wrote ${folder}\n`);
} else if (tool === 'node') {
  runNode(join(root, args[0]), ...args.slice(1));
} else if (tool === 'ts-node') {
  runSource(['--conditions=parlor-source'], ...args);
} else {
  handOver(root, tool, ...args);
}
