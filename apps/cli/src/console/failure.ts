import { quotePath } from '@parlor/input';
import { getSystemErrorMap } from 'node:util';

export const EXIT_CODE = {
  done: 0,
  failed: 1,
  badUsage: 2,
  cannotTell: 3,
  interrupted: 130,
} as const;

/** Ends the program. Its message goes to standard error as it is. */
export class Failure extends Error {
  override readonly name: string = 'Failure';

  constructor(
    message: string,
    readonly exitCode: number = EXIT_CODE.failed,
  ) {
    super(message);
  }
}

/** The system's reason for an I/O error, such as "no such file or directory". */
export function reasonFor(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return new Map(getSystemErrorMap().values()).get(code ?? '') ?? message;
}

/** The failure to read a file, or standard input if there is no path. */
export function cannotRead(path: string | undefined, error: unknown): Failure {
  return new Failure(
    `Error: Cannot read ${path === undefined ? 'the input' : quotePath(path)}: ${reasonFor(error)}.`,
  );
}
