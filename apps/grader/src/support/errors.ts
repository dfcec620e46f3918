import { quotePath } from '@parlor/input';
import { getSystemErrorMap } from 'node:util';

/** Stops a run, with a message for the person who is grading. */
export class GradingError extends Error {
  override readonly name: string = 'GradingError';
}

/** What was asked for cannot be done, whatever is in the files. */
export class UsageError extends GradingError {}

/** The system's reason for an I/O error, such as "no such file or directory". */
export function reasonFor(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Map(getSystemErrorMap().values()).get(code) ?? message;
}

export function cannot(verb: 'read' | 'write', path: string, error: unknown): GradingError {
  return new GradingError(`Cannot ${verb} ${quotePath(path)}: ${reasonFor(error)}.`);
}
