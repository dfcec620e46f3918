import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { follow, NOTICES, ROOT } from './bundle.js';

const VARIANTS_FOLDER = join(ROOT, 'apps/cli/src/variants');
const OURS = /^@parlor\//;

/** A variant is a folder with a main. */
export const VARIANTS: readonly string[] = readdirSync(VARIANTS_FOLDER).filter((name) =>
  existsSync(mainOf(name)),
);

/** The path of a variant's main. */
export function mainOf(variant: string): string {
  return join(VARIANTS_FOLDER, variant, 'main.ts');
}

/** The workspace packages that a variant imports, found by following its main. */
export async function packagesOf(variant: string): Promise<string[]> {
  const files = await follow(mainOf(variant), 'source', { rolldownOptions: { external: [OURS] } });
  const imported = files.flatMap((file) =>
    file.type === 'chunk' ? [...file.imports, ...file.dynamicImports] : [],
  );
  return [...new Set(imported.filter((name) => OURS.test(name)))];
}

/** The licences of the libraries that a variant loads when it runs unbundled, as in its zip. */
export async function noticesOf(variant: string): Promise<[path: string, text: string]> {
  const files = await follow(mainOf(variant), 'source', { rolldownOptions: { treeshake: false } });
  const notices = files.find(({ fileName }) => fileName === NOTICES);
  if (notices?.type !== 'asset') throw new Error(`Vite wrote no ${NOTICES}.`);
  return [NOTICES, Buffer.from(notices.source).toString()];
}
