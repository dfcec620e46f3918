import { build, type BuildOptions } from 'esbuild';
import { copyFile, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));

export interface Bundle {
  /** The source file that starts the program. */
  readonly entry: string;
  readonly folder: string;
  /** Whether the packages are taken from their source or from their own builds. */
  readonly packages: 'source' | 'built';
  /** Settings for the entry, in place of the usual ones. */
  readonly overrides?: BuildOptions;
}

/** Replaces `folder` with a program that needs only Node, in `folder`/bin. */
export async function bundle({ entry, folder, packages, overrides }: Bundle): Promise<void> {
  const usual: BuildOptions = {
    absWorkingDir: ROOT,
    outdir: join(folder, 'bin'),
    entryNames: '[name]',
    outExtension: { '.js': '.mjs' },
    conditions: packages === 'source' ? ['parlor-source'] : [],
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    banner: {
      // Commander is CommonJS, and calls require() for Node's own modules.
      js: "import { createRequire as newRequire } from 'node:module'; const require = newRequire(import.meta.url);",
    },
  };
  await rm(folder, { recursive: true, force: true });
  const { metafile } = await build({
    ...usual,
    ...overrides,
    entryPoints: [entry],
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  await build({ ...usual, entryPoints: await workersBeside(inputs) });

  // The Jumanji package looks for its deck one folder above its code.
  if (inputs.some((input) => input.startsWith('packages/jumanji/'))) {
    await copyFile(join(ROOT, 'packages/jumanji/cards.dat'), join(folder, 'cards.dat'));
  }
}

/** A worker is started by its file name, so no import leads to it. It lies beside its caller. */
async function workersBeside(inputs: readonly string[]): Promise<string[]> {
  const folders = new Set(inputs.filter((input) => input.startsWith('apps/')).map(dirname));
  const workers: string[] = [];
  for (const folder of folders) {
    const names = (await readdir(join(ROOT, folder))).filter((name) => name.endsWith('-worker.ts'));
    workers.push(...names.map((name) => join(ROOT, folder, name)));
  }
  return workers;
}
