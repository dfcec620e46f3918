import { homedir } from 'node:os';
import { sep } from 'node:path';

export const IS_WINDOWS: boolean = process.platform === 'win32';

/** Puts the home folder in place of a path's leading `~`, where no shell has done so. */
export function expandHome(path: string): string {
  return path.startsWith('~/') || path.startsWith(`~${sep}`) ? homedir() + path.slice(1) : path;
}
