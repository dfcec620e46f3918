import { build } from 'esbuild';
import { copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));

export interface Bundle {
  /** The source file that starts the program. */
  readonly entry: string;
  readonly folder: string;
  /** Whether the packages are taken from their source or from their own builds. */
  readonly packages: 'source' | 'built';
}

/** Replaces `folder` with a program that needs only Node, in `folder`/bin. */
export async function bundle({ entry, folder, packages }: Bundle): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outdir: join(folder, 'bin'),
    outExtension: { '.js': '.mjs' },
    conditions: packages === 'source' ? ['parlor-source'] : [],
    bundle: true,
    splitting: true,
    metafile: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    banner: {
      // Commander is CommonJS, and calls require() for Node's own modules.
      js: "import { createRequire as newRequire } from 'node:module'; const require = newRequire(import.meta.url);",
    },
  });

  // The Jumanji package looks for its deck one folder above its code.
  if (Object.keys(metafile.inputs).some((input) => input.startsWith('packages/jumanji/'))) {
    await copyFile(join(ROOT, 'packages/jumanji/cards.dat'), join(folder, 'cards.dat'));
  }
}
