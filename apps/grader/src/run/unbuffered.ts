import type { BadEnding } from '@parlor/checks';
import { escapeUnsafe } from '@parlor/input';
import { IS_WINDOWS } from '../support/platform.js';
import { findProgram, type Program } from './program.js';

const STDBUF = findProgram({ file: 'stdbuf' });

/** C and Python hold back what they print to a pipe, prompts too. This has them print as to a terminal. */
export function unbuffered(program: Program): Program {
  const asan = program.variables?.ASAN_OPTIONS ?? process.env.ASAN_OPTIONS ?? '';
  const variables = {
    ...program.variables,
    PYTHONUNBUFFERED: '1',
    // A program built with -fsanitize=address would refuse to start beside a preloaded library.
    ASAN_OPTIONS: `${asan}:verify_asan_link_order=0`,
  };
  if (IS_WINDOWS || !STDBUF || !findProgram(program)) return { ...program, variables };
  return { ...program, file: STDBUF, args: ['-o0', program.file, ...program.args], variables };
}

/** stdbuf starts even if the program then cannot, as when it was built for another system. */
export function failedStartIn(errors: string): BadEnding | undefined {
  const [, cause] = /^\S*stdbuf: (.*)/.exec(errors) ?? [];
  return cause === undefined
    ? undefined
    : { kind: 'not-started', reason: `The system refused it: ${escapeUnsafe(cause)}.` };
}
