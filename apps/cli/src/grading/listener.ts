import { escapeUnsafe } from '@parlor/input';
import { EXIT_CODE } from '../console/failure.js';

/** What the terminal does with the grader's news of a folder. */
export const LISTENER = { warn, onLockWait: warn, onLockLost: stop } as const;

export function warn(text: string): void {
  process.stderr.write(`Warning: ${escapeUnsafe(text)}\n`);
}

function stop(message: string): void {
  process.stderr.write(`Error: ${message}\n`);
  process.exit(EXIT_CODE.failed);
}
