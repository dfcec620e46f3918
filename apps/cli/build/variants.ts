import { build } from 'esbuild';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './bundle.js';

const VARIANTS_FOLDER = join(ROOT, 'apps/cli/src/variants');

export const VARIANTS: readonly string[] = readdirSync(VARIANTS_FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** The path of a variant's main. */
export function mainOf(variant: string): string {
  return join(VARIANTS_FOLDER, variant, 'main.ts');
}

/** The workspace packages that a variant imports, found by following its main. */
export async function packagesOf(variant: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [mainOf(variant)],
    packages: 'external',
    bundle: true,
    metafile: true,
    write: false,
    format: 'esm',
    platform: 'node',
  });
  const imported = Object.values(metafile.outputs).flatMap(({ imports }) =>
    imports.map(({ path }) => path),
  );
  return [...new Set(imported.filter((path) => path.startsWith('@parlor/')))];
}
