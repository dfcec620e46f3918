import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { quotePath, reasonFor } from '../console/failure.js';
import { IS_WINDOWS } from '../console/platform.js';

/** Someone's circle program. */
export interface Program {
  readonly file: string;
  readonly args: readonly string[];
  /** Where it runs, and where a relative `file` starts from. The default is the current folder. */
  readonly folder?: string;
}

const INTERPRETER_ADVICE = `Compile it, or put its interpreter first, as in: ${IS_WINDOWS ? 'py' : 'python3'} circle.py`;

/** Why a program did not start, and the likely mend. */
export function cannotStart({ file, folder = '.' }: Program, error: unknown): string {
  const exists = (path: string): boolean => existsSync(resolve(folder, path));
  const [firstWord = ''] = file.split(/\s/);
  let advice = '';
  if (exists(file)) {
    if (!isPath(file)) advice = ` Try ${quotePath(`./${file}`)}.`;
  } else if (firstWord !== file && (firstWord === basename(firstWord) || exists(firstWord))) {
    // Not for any space, as a path may have one: C:\Program Files\...
    advice = ' There is no shell, so give each argument as a word of its own.';
  }
  return `Cannot run ${quotePath(file)}: ${reasonFor(error)}.${advice}`;
}

/** A refusal for a file that the system would quietly hand to a shell, or open in an editor. */
export function needsShell({ file, folder = '.' }: Program): string | undefined {
  const start = isPath(file) ? startOf(resolve(folder, file)) : undefined;
  if (start === undefined || start.startsWith('#!')) return undefined;
  if (IS_WINDOWS) {
    if (/\.(exe|com|bat|cmd)$/i.test(file) || existsSync(resolve(folder, `${file}.exe`)))
      return undefined;
    return `${quotePath(file)} is not a Windows program. ${INTERPRETER_ADVICE}`;
  }
  if (start.includes('\0')) return undefined;
  return `${quotePath(file)} is text with no #! line. ${INTERPRETER_ADVICE}`;
}

/** Whether the name is looked for from the current folder. On Windows a bare one is too. */
function isPath(file: string): boolean {
  return IS_WINDOWS || file.includes('/');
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
