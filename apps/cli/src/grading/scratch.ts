import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** The folders of one student's scratch space. Nothing else can be written to. */
export interface Scratch {
  readonly root: string;
  /** Their files. */
  readonly copy: string;
  /** Their home, their temporary files and what we compile. */
  readonly home: string;
}

/** Lends out new scratch space below `folder`, and removes it however the work ends. */
export async function withScratch<Result>(
  folder: string,
  use: (scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  const root = mkdtempSync(join(folder, 's-'));
  const scratch = { root, copy: join(root, 'copy'), home: join(root, 'home') };
  try {
    for (const path of [scratch.copy, scratch.home]) mkdirSync(path);
    return await use(scratch);
  } finally {
    await removeScratch(root);
  }
}

export async function removeScratch(folder: string): Promise<void> {
  const run = (command: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(command, [...args, folder]).catch(() => {});
  await rm(folder, { recursive: true, force: true, maxRetries: 10 }).catch(async () => {
    // A program may have locked its folders, or nested them deeper than Node can follow.
    await run('chmod', '-R', 'u+rwx');
    await run('rm', '-rf');
  });
}
