import { constants } from 'node:os';
import { bytesInOwnMount, memoryBytesOf } from './proc.js';
import { findProgram, type Program } from './program.js';
import { TEMPORARY_FOLDERS } from './sandbox.js';

const PRLIMIT = findProgram({ file: 'prlimit' });

const MOST_FILE_BYTES = 256 * 2 ** 20;
const MOST_PROCESSES = 256;
/** Stops a fork bomb between two counts of the processes. Only in a sandbox does it count the program's alone. */
const MOST_THREADS = 4096;

/** The command that runs a program within its confinement, if it has one. */
export function confined(program: Program): Program {
  const { confinement, folder = '.' } = program;
  // One that cannot start is left as it is, so that the reason is about it.
  if (!confinement || !findProgram(program)) return program;
  const { sandbox } = confinement;
  const limits = [`--fsize=${MOST_FILE_BYTES}`, '--core=0'];
  if (sandbox) limits.push(`--nproc=${MOST_THREADS}`);
  const [file = program.file, ...args] = [
    ...(sandbox ? [...sandbox, '--chdir', folder, '--'] : []),
    ...(PRLIMIT ? [PRLIMIT, ...limits, '--'] : []),
    program.file,
    ...program.args,
  ];
  return { ...program, file, args };
}

/** Why a confined program must be stopped, if it must. */
export function excessOf({ confinement }: Program, members: readonly string[]): string | undefined {
  if (!confinement) return undefined;
  if (members.length > MOST_PROCESSES) return `It started over ${MOST_PROCESSES} processes.`;
  const { mebibytes, disk, sandbox } = confinement;
  const inFiles = (sandbox ? TEMPORARY_FOLDERS : []).map((folder) =>
    Math.max(0, ...members.map((pid) => bytesInOwnMount(pid, folder))),
  );
  const bytes = [...members.map(memoryBytesOf), ...inFiles].reduce((sum, it) => sum + it, 0);
  if (bytes <= mebibytes * 2 ** 20) return disk.check(members);
  return `It used over ${mebibytes < 1024 ? `${mebibytes} MiB` : `${mebibytes / 1024} GiB`} of memory.`;
}

/** The sandbox reports a signal as a shell does, by an exit code of 128 and its number. */
export function signalBehind({ confinement }: Program, code: number | null): string | undefined {
  if (!confinement?.sandbox) return undefined;
  return Object.entries(constants.signals).find(([, number]) => code === 128 + number)?.[0];
}
