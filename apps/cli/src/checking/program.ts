import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { quotePath, reasonFor } from '../console/failure.js';

/** Someone's circle program. */
export interface Program {
  readonly file: string;
  readonly args: readonly string[];
  /** Where it runs, and where a relative `file` starts from. The default is the current folder. */
  readonly folder?: string;
}

/** Why a program did not start, and the likely mend. */
export function cannotStart({ file, folder = '.' }: Program, error: unknown): string {
  let advice = '';
  if (!file.includes('/') && existsSync(resolve(folder, file)))
    advice = ` Try ${quotePath(`./${file}`)}.`;
  else if (/\s/.test(file))
    advice = ' There is no shell, so give each argument as a word of its own.';
  return `Cannot run ${quotePath(file)}: ${reasonFor(error)}.${advice}`;
}

/** A refusal for a text file with no #! line, which the system would quietly hand to a shell. */
export function needsShell({ file, folder = '.' }: Program): string | undefined {
  const start = file.includes('/') ? startOf(resolve(folder, file)) : undefined;
  if (start === undefined || start.startsWith('#!') || start.includes('\0')) return undefined;
  return `${quotePath(file)} is text with no #! line. Compile it, or put its interpreter first, as in: python3 circle.py`;
}

function startOf(path: string): string | undefined {
  try {
    if (!statSync(path).isFile()) return undefined;
    const [fd, bytes] = [openSync(path, 'r'), Buffer.alloc(64)];
    const length = readSync(fd, bytes);
    closeSync(fd);
    return bytes.toString('latin1', 0, length);
  } catch {
    return undefined; // Starting it will give the reason.
  }
}
