import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const inUse = new Set<string>();
process.once('exit', () => inUse.forEach(removeScratchFolder));

/** It is removed when the process exits. */
export function newScratchFolder(parent: string = tmpdir()): string {
  const folder = realpathSync(mkdtempSync(join(parent, 'parlor-')));
  inUse.add(folder);
  return folder;
}

/** Lends out a new folder, and removes it however the work ends. */
export async function withScratchFolder<Result>(
  use: (folder: string) => Promise<Result>,
  parent?: string,
): Promise<Result> {
  const folder = newScratchFolder(parent);
  try {
    return await use(folder);
  } finally {
    inUse.delete(folder);
    removeScratchFolder(folder);
  }
}

export function removeScratchFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  } catch {
    // A program may have locked its folders, or nested them deeper than Node can follow.
    spawnSync('chmod', ['-R', 'u+rwx', folder]);
    spawnSync('rm', ['-rf', folder]);
  }
}
