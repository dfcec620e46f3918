// Most programs seed their dice from the clock, and some sleep. On this clock, the time follows a
// run's seed and sleeps end at once. `rand` and `srand` are left alone.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { FOR_C, FOR_NODE, FOR_PYTHON } from './fixed-clock-sources.js';
import { findProgram, type Program } from './program.js';

const LIBRARY = 'parlor-clock.so';
const NODE_MODULE = 'parlor-clock.cjs';

/** What `makeFixedClock` could make on this computer. */
export interface FixedClock {
  readonly folder: string;
  readonly hasLibrary: boolean;
  /** A bad pointer does the same each time only if addresses are not random. */
  readonly canFixAddresses: boolean;
}

/** `folder` must be one that the program can read. */
export function makeFixedClock(folder: string): Promise<FixedClock> {
  const source = join(folder, 'parlor-clock.c');
  writeFileSync(source, FOR_C);
  writeFileSync(join(folder, 'sitecustomize.py'), FOR_PYTHON);
  writeFileSync(join(folder, NODE_MODULE), FOR_NODE);
  const compiler = ['cc', 'gcc', 'clang'].find((file) => findProgram({ file })) ?? 'cc';
  return Promise.all([
    works(compiler, ['-shared', '-fPIC', '-w', source, '-o', join(folder, LIBRARY)]),
    works('setarch', ['-R', 'true']),
  ]).then(([hasLibrary, canFixAddresses]) => ({ folder, hasLibrary, canFixAddresses }));
}

function works(file: string, args: readonly string[]): Promise<boolean> {
  if (process.platform !== 'linux') return Promise.resolve(false);
  return new Promise((resolve) => execFile(file, args, (error) => resolve(!error)));
}

/** The command that runs a program on its fixed clock, if it has one. */
export function onFixedClock(program: Program): Program {
  const { clock, seed } = program;
  if (!clock || seed === undefined || !findProgram(program)) return program;
  const adding = (name: string, ours: string, separator: string): string =>
    [program.variables?.[name] ?? process.env[name] ?? [], ours].flat().join(separator);
  const nodeModule = JSON.stringify(join(clock.folder, NODE_MODULE));
  const variables = {
    ...program.variables,
    PARLOR_SEED: `${seed}`,
    PYTHONHASHSEED: `${seed}`,
    PYTHONPATH: adding('PYTHONPATH', clock.folder, delimiter),
    NODE_OPTIONS: adding('NODE_OPTIONS', `--require ${nodeModule}`, ' '),
  };
  // A student can replace the library, so it must not be in the environment of the sandbox itself.
  const preload = [
    'env',
    `LD_LIBRARY_PATH=${adding('LD_LIBRARY_PATH', clock.folder, delimiter)}`,
    `LD_PRELOAD=${adding('LD_PRELOAD', LIBRARY, delimiter)}`,
  ];
  const [file = program.file, ...args] = [
    ...(clock.canFixAddresses ? ['setarch', '-R'] : []),
    ...(clock.hasLibrary ? preload : []),
    program.file,
    ...program.args,
  ];
  return { ...program, file, args, variables };
}
