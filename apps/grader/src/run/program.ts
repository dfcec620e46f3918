import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  statSync,
} from 'node:fs';
import { basename, delimiter, isAbsolute, resolve } from 'node:path';
import { quotePath } from '@parlor/input';
import { reasonFor } from '../support/errors.js';
import { IS_WINDOWS } from '../support/platform.js';
import type { DiskQuota } from './disk-quota.js';
import type { FixedClock } from './fixed-clock.js';

/** Someone's program. */
export interface Program {
  readonly file: string;
  readonly args: readonly string[];
  /** Where it runs, and where a relative `file` starts from. The default is the current folder. */
  readonly folder?: string;
  /** What it gets besides our own environment. */
  readonly variables?: Readonly<Record<string, string>>;
  readonly confinement?: Confinement;
  readonly clock?: FixedClock;
  /** What that clock follows in this run. */
  readonly seed?: number;
}

type Location = Pick<Program, 'file' | 'folder'>;

/** What a stranger's program is held to, besides the time and output that every program is. */
export interface Confinement {
  /** The most memory that its processes may use together. */
  readonly mebibytes: number;
  readonly disk: DiskQuota;
  /** bubblewrap and its arguments. */
  readonly sandbox?: readonly string[];
}

const WINDOWS_ENDINGS = ['.com', '.exe', '.bat', '.cmd'];
const INTERPRETER_ADVICE = `Compile it, or put its interpreter first, as in: ${IS_WINDOWS ? 'py' : 'python3'} program.py`;

/** Why a program did not start, and the likely mend. */
export function cannotStart({ file, folder = '.' }: Program, error: unknown): string {
  const exists = (path: string): boolean => existsSync(resolve(folder, path));
  const [firstWord = ''] = file.split(/\s/);
  let advice = '';
  if (exists(file)) {
    if (!IS_WINDOWS && file === basename(file)) advice = ` Try ${quotePath(`./${file}`)}.`;
  } else if (firstWord !== file && (firstWord === basename(firstWord) || exists(firstWord))) {
    // Not for any space, as a path may have one: C:\Program Files\...
    advice = ' There is no shell, so give each argument as a word of its own.';
  }
  return `Cannot run ${quotePath(file)}: ${reasonFor(error)}.${advice}`;
}

/** A refusal for a file that is no program, which the system might quietly hand to a shell. */
export function whyNotRunnable(program: Program): string | undefined {
  const { file, folder = '.' } = program;
  if (IS_WINDOWS) {
    const start = findOnWindows(program) ? undefined : startOf(resolve(folder, file));
    // Whatever its name, a Windows program starts with these letters.
    if (start === undefined || start.startsWith('MZ')) return undefined;
    return `${quotePath(file)} is not a Windows program. ${INTERPRETER_ADVICE}`;
  }
  const start = file.includes('/') ? startOf(resolve(folder, file)) : undefined;
  if (start === undefined || start.includes('\0')) return undefined;
  const [line, interpreter = ''] = /^#![ \t]*(\S*)/.exec(start) ?? [];
  if (line === undefined)
    return `${quotePath(file)} is text with no #! line. ${INTERPRETER_ADVICE}`;
  if (/^[^\n]*\r/.test(start))
    return `The #! line of ${quotePath(file)} ends with a CR (carriage return), as Windows writes it. Save the file with LF line ends.`;
  if (existsSync(resolve(folder, interpreter))) return undefined;
  return `The #! line of ${quotePath(file)} names ${quotePath(interpreter)}, which is not on this computer.`;
}

/** The path of the file that would be run, if there is one that may be. */
export function findProgram(program: Location): string | undefined {
  if (IS_WINDOWS) return findOnWindows(program);
  const { file, folder = '.' } = program;
  const places = file.includes('/') ? ['.'] : (process.env.PATH ?? '').split(delimiter);
  return places.map((place) => resolve(folder, place, file)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The program's path, if it is one of Windows' batch files, as npm and gradlew are. */
export function batchFileOf(program: Program): string | undefined {
  const path = IS_WINDOWS ? findOnWindows(program) : undefined;
  return path && /\.(bat|cmd)$/i.test(path) ? path : undefined;
}

/** Looks as cmd would from the program's folder. Libraries look in ours, and open any type of file. */
function findOnWindows({ file, folder = '.' }: Location): string | undefined {
  const onPath =
    file === basename(file) ? (process.env.PATH ?? '').split(delimiter).filter(isAbsolute) : [];
  const hasEnding = WINDOWS_ENDINGS.some((ending) => file.toLowerCase().endsWith(ending));
  const names = hasEnding ? [file] : WINDOWS_ENDINGS.map((ending) => file + ending);
  return [folder, ...onPath]
    .flatMap((place) => names.map((name) => resolve(place, name)))
    .find((path) => existsSync(path));
}

function startOf(path: string): string | undefined {
  try {
    if (!statSync(path).isFile()) return undefined;
    const [fd, bytes] = [openSync(path, 'r'), Buffer.alloc(256)];
    const length = readSync(fd, bytes);
    closeSync(fd);
    return bytes.toString('latin1', 0, length);
  } catch {
    return undefined; // Starting it will give the reason.
  }
}
