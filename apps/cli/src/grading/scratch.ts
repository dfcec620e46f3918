import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The folders of one student's scratch space. Nothing else can be written to. */
export interface Scratch {
  readonly root: string;
  /** Their files. */
  readonly copy: string;
  /** Their home, their temporary files and what we compile. */
  readonly home: string;
}

const inUse = new Set<Scratch>();
process.once('exit', () => inUse.forEach(removeScratch));

/** Lends out new scratch space, and removes it however the work ends. */
export async function withScratch<Result>(
  use: (scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'parlor-grade-')));
  const scratch = { root, copy: join(root, 'copy'), home: join(root, 'home') };
  inUse.add(scratch);
  try {
    for (const folder of [scratch.copy, scratch.home]) mkdirSync(folder);
    return await use(scratch);
  } finally {
    removeScratch(scratch);
  }
}

export function removeScratch(scratch: Scratch): void {
  inUse.delete(scratch);
  const remove = (): void => rmSync(scratch.root, { recursive: true, force: true, maxRetries: 10 });
  try {
    remove();
  } catch {
    // A program may have locked its folders, or nested them deeper than Node can follow.
    spawnSync('chmod', ['-R', 'u+rwx', scratch.root]);
    spawnSync('rm', ['-rf', scratch.root]);
  }
}
