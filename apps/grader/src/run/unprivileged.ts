// Where the grader is root and has no sandbox, as on Gradescope, students' code runs as nobody.
import { chmodSync, lchownSync, readdirSync, statSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

export const NOBODY: number = 65534;

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** A PATH without the folders that only root can reach. */
export function pathOpenToAll(path: string): string {
  const isOpen = (folder: string): boolean =>
    ((statSync(folder, { throwIfNoEntry: false })?.mode ?? 0) & 0o001) !== 0 &&
    (dirname(folder) === folder || isOpen(dirname(folder)));
  return path.split(delimiter).filter(isOpen).join(delimiter);
}

/** Gives a user a folder, and becomes that user for good. Linux then keeps their programs out of this process. */
export function becomeUserIn(user: number, folder: string): void {
  chmodSync(dirname(folder), 0o711);
  for (const path of ['.', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })])
    lchownSync(join(folder, path), user, user);
  // This signal would open Node's debugger.
  process.on('SIGUSR1', () => {});
  process.setgroups?.([]);
  process.setgid?.(user);
  process.setuid?.(user);
}
