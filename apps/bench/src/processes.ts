import { newScratchFolder } from '@parlor/grader/scratch';
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Side } from './race.js';

/** A path from the root of the repository. */
export function inRepo(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export const SCRATCH: string = newScratchFolder();

type CommandLine = readonly [command: string, ...args: string[]];

/** The command line of the built `parlor`. */
export function parlor(...args: string[]): CommandLine {
  return [process.execPath, inRepo('apps/cli/dist/bin/parlor.cjs'), ...args];
}

/** A whole process with empty input, and its output to a file. `check` gives the units of work. */
export function wholeProcess(
  name: string,
  [command, ...args]: CommandLine,
  check: (output: string) => number,
): Side {
  const outputFile = join(SCRATCH, 'output');
  return {
    name,
    run() {
      const output = openSync(outputFile, 'w');
      const { status, error } = spawnSync(command, args, { stdio: ['pipe', output, 'inherit'] });
      closeSync(output);
      if (status !== 0) throw new Error(`${name} failed: ${error?.message ?? `exit ${status}`}`);
      return () => check(readFileSync(outputFile, 'utf8'));
    },
  };
}
