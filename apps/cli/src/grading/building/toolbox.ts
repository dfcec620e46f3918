import { spawnSync } from 'node:child_process';
import { isAbsolute } from 'node:path';
import { IS_WINDOWS } from '../../console/platform.js';
import { findProgram } from '../running/program.js';

interface Tool {
  readonly title: string;
  /** The first that is installed is used. */
  readonly names: readonly string[];
  /** Arguments with which it must succeed, given an empty `main` as its input. */
  readonly trial: readonly string[];
}

export type ToolId = 'c++' | 'c' | 'make' | 'javac' | 'java' | 'python' | 'node';

export const TOOLS: Readonly<Record<ToolId, Tool>> = {
  'c++': { title: 'C++ compiler', names: ['g++', 'clang++', 'c++'], trial: ['-xc++', '-'] },
  c: { title: 'C compiler', names: ['gcc', 'clang', 'cc'], trial: ['-xc', '-'] },
  make: { title: 'make', names: ['make', 'gmake', 'mingw32-make'], trial: ['--version'] },
  javac: { title: 'Java compiler', names: ['javac'], trial: ['-version'] },
  java: { title: 'Java runtime', names: ['java'], trial: ['-version'] },
  python: {
    title: 'Python',
    names: IS_WINDOWS ? ['py', 'python', 'python3'] : ['python3', 'python'],
    trial: ['--version'],
  },
  node: { title: 'Node', names: ['node'], trial: ['--version'] },
};

/** The path of each tool that is installed. */
export type Toolbox = Readonly<Partial<Record<ToolId, string>>>;

export function findTools(): Toolbox {
  const found: Toolbox = Object.fromEntries(
    Object.entries(TOOLS).map(([id, { names }]) => [
      id,
      names.map((file) => findProgram({ file, args: [] })).find((path) => path),
    ]),
  );
  return { ...found, node: process.execPath, python: found.python && pythonBehind(found.python) };
}

/** What is on the PATH is often a version manager's script, which needs the user's environment. */
function pythonBehind(launcher: string): string | undefined {
  const question = 'import sys; print(sys.executable)';
  const { stdout } = spawnSync(launcher, ['-I', '-X', 'utf8', '-c', question]);
  const path = String(stdout).trim();
  return isAbsolute(path) ? path : undefined;
}
