import { newScratchFolder } from '@parlor/grader/scratch';
import spawn from 'cross-spawn';
import { zipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { noticesOf } from '../../cli/build/variants.js';
import { contentsOf } from './contents.js';
import { reflectionPdf } from './reflection/reflection-pdf.js';
import { variantNamed } from './repository.js';

type Files = Map<string, Uint8Array>;

/** A variant as a zip. Its files are at the top, where a grader's `make` looks for them. */
export async function pack(name: string): Promise<Uint8Array> {
  const files = contentsOf(name);
  const [path, notices] = await noticesOf(name);
  files.set(path, Buffer.from(notices));
  files.set('pnpm-lock.yaml', prunedLockfile(files));
  if (variantNamed(name).hasReflection) files.set('reflection.pdf', await reflectionPdf());
  return zipSync(Object.fromEntries(files));
}

/** Our lockfile without what the variant does not use, so that it installs the versions we test. */
function prunedLockfile(files: Files): Uint8Array {
  const folder = newScratchFolder();
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const args = ['install', '--lockfile-only', '--no-frozen-lockfile'];
  const { status, error, output } = spawn.sync('pnpm', args, { cwd: folder });
  if (status !== 0) throw error ?? new Error(`pnpm failed. ${output.join('')}`);
  return readFileSync(join(folder, 'pnpm-lock.yaml'));
}
