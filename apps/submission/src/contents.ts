import { dirname, join } from 'node:path/posix';
import ts from 'typescript';
import { filesIn, manifestOf, readText } from './repository.js';
import { folderOf } from './variants.js';

const TOOLING: readonly string[] = [
  'LICENSE',
  'pnpm-lock.yaml',
  'pnpm-workspace.yaml',
  'scripts/boot.js',
  'scripts/processes.js',
  'scripts/register-ts-node.js',
  'scripts/run.js',
  'scripts/seed-property-tests.js',
  'scripts/set-up.js',
  'scripts/ts-node-hooks.js',
  'tsconfig.base.json',
  'tsconfig.json',
  'vitest.config.js',
];

/** What one variant takes from the repository. */
export interface Contents {
  readonly files: readonly string[];
  /** The packages that its part of apps/cli imports, ours and others'. */
  readonly imported: ReadonlySet<string>;
}

/** Follows a variant's imports, so that it gets all that it needs and no more. */
export function contentsOf(variant: string): Contents {
  // A Set's loop also visits what is added along the way.
  const sources = new Set(filesIn(folderOf(variant)));
  const imported = new Set<string>();
  for (const source of sources) {
    for (const { fileName } of ts.preProcessFile(readText(source)).importedFiles) {
      if (fileName.startsWith('.'))
        sources.add(join(dirname(source), fileName.replace(/js$/, 'ts')));
      else imported.add(packageIn(fileName));
    }
  }

  const packages = new Set([...imported].flatMap(ourFolder));
  for (const folder of packages) {
    const needed = Object.keys(manifestOf(folder).dependencies ?? {}).flatMap(ourFolder);
    needed.forEach((other) => packages.add(other));
  }
  return { files: [...TOOLING, ...sources, ...[...packages].flatMap(filesIn)], imported };
}

function packageIn(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

function ourFolder(name: string): string[] {
  return name.startsWith('@parlor/') ? [name.replace('@parlor', 'packages')] : [];
}
