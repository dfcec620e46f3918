// The sandbox starts empty. It is shown the system and the compilers, read-only, and one folder to write in.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isWithin, realPathOf } from '../support/paths.js';
import { findProgram } from './program.js';

/** What every student's sandbox has in common. */
export interface Sandbox {
  readonly bubblewrap: string;
  readonly shown: readonly string[];
  /** Private paths that lie inside what is shown. */
  readonly covered: readonly string[];
}

/** Why there can be no sandbox here, and how to get one. */
export interface NoSandbox {
  readonly cause: string;
  readonly advice: string;
}

const UBUNTU_ADVICE = `On Ubuntu 24.04 and later, AppArmor must also allow it:
  sudo apt install apparmor-profiles
  sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`;
const INSTALL_ADVICE = `Install bubblewrap with your package manager, as in: sudo apt install bubblewrap\n${UBUNTU_ADVICE}`;
const REFUSED_ADVICE = `It needs user namespaces, which a container often forbids. A container that holds nothing of yours is a sandbox itself.\n${UBUNTU_ADVICE}`;
const NEEDS_LINUX_ADVICE = `Grade in Linux, with bubblewrap: ${
  process.platform === 'win32'
    ? 'under WSL 2 (wsl --install)'
    : 'in a virtual machine, such as Lima’s'
}. Or grade in a container that holds nothing else of yours.`;

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store', '/gnu/store'];
/** The parts of /etc that compilers and runtimes need. The rest may hold secrets. */
const NEEDED_SETTINGS = /^(alternatives|ld\.so|java|jvm|python|localtime|crypto-policies|clang)/;
/** Each run has these to itself, in memory. */
export const TEMPORARY_FOLDERS: readonly string[] = ['/tmp', '/var/tmp', '/dev/shm'];
const PROGRAM_FOLDERS = ['bin', 'sbin', 'shims'];
const SUPPORT_FOLDERS = ['lib', 'lib64', 'libexec', 'include'];

/** A sandbox in which `tools` work and `secrets` cannot be read, or why there can be none. */
export function planSandbox(
  tools: readonly string[],
  secrets: readonly string[],
  user?: number,
): Sandbox | NoSandbox {
  if (process.platform !== 'linux') return { cause: 'it needs Linux', advice: NEEDS_LINUX_ADVICE };
  const bubblewrap = findProgram({ file: 'bwrap' });
  if (!bubblewrap) return { cause: 'bubblewrap is not installed', advice: INSTALL_ADVICE };

  const hidden = [homedir(), tmpdir(), ...secrets].map(realPathOf);
  const settings = readdirSync('/etc').filter((name) => NEEDED_SETTINGS.test(name));
  const system = [...SYSTEM, ...settings.map((name) => `/etc/${name}`)].filter(existsSync);
  const isShownBy = (folders: readonly string[], path: string): boolean =>
    folders.some((folder) => folder !== path && isWithin(folder, path));
  const installed = tools
    .flatMap((tool) => [tool, realPathOf(tool)])
    .filter((path) => !isShownBy(system, path) || isShownBy(hidden, path))
    .flatMap((path) => installationOf(path, hidden));
  const shown = [...new Set([...system, ...installed.filter((it) => !isShownBy(installed, it))])];
  const sandbox = { bubblewrap, shown, covered: hidden.filter((path) => isShownBy(shown, path)) };

  const [, ...args] = sandboxAround(sandbox);
  const { status, stderr } = spawnSync(bubblewrap, [...args, '/bin/sh', '-c', ':'], {
    uid: user,
    gid: user,
  });
  const [refusal] = String(stderr).split('\n');
  return status === 0
    ? sandbox
    : { cause: `bubblewrap may not run here (${refusal})`, advice: REFUSED_ADVICE };
}

/** The command that starts a sandbox, in which only what is written to `folder` lasts. */
export function sandboxAround(sandbox: Sandbox, folder?: string): string[] {
  const { bubblewrap, shown } = sandbox;
  const covered = sandbox.covered.filter(existsSync);
  const coveredFolders = covered.filter((path) => statSync(path).isDirectory());
  const cover = (path: string): string[] =>
    coveredFolders.includes(path) ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path];
  // The outer ones go first, as each mount hides what was there.
  const mounts = [...covered, ...shown]
    .sort((one, other) => one.length - other.length)
    .flatMap((path) => (covered.includes(path) ? cover(path) : ['--ro-bind', path, path]));
  return [
    ...[bubblewrap, '--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'],
    ...['--proc', '/proc', '--dev', '/dev'],
    ...TEMPORARY_FOLDERS.flatMap((path) => ['--tmpfs', path]),
    ...mounts,
    ...(folder ? ['--bind', folder, folder] : []),
    ...[...coveredFolders, '/dev', '/'].flatMap((path) => ['--remount-ro', path]),
  ];
}

/** What a tool needs to run: all of ~/.pyenv for ~/.pyenv/shims/python3, but never all of a home for ~/bin/g++. */
function installationOf(tool: string, hidden: readonly string[]): string[] {
  if (!PROGRAM_FOLDERS.includes(basename(dirname(tool)))) return [tool];
  const prefix = dirname(dirname(tool));
  const holdsMore = basename(prefix) === '.local' || hidden.some((path) => isWithin(prefix, path));
  return holdsMore
    ? [tool, ...SUPPORT_FOLDERS.map((name) => join(prefix, name)).filter(existsSync)]
    : [prefix];
}
