import { basename, dirname, relative } from 'node:path/posix';
import { librariesOf, relinked } from './imports.js';
import { placeOf } from './layout.js';
import { folderOf, readBytes, variantNamed } from './repository.js';
import { writtenFiles } from './written-files.js';

/** By their names in a zip. */
const COPIED: Readonly<Record<string, string>> = {
  LICENSE: 'LICENSE',
  'build.js': 'apps/submission/files/build.js',
  'test/support/seed.js': 'scripts/seed-property-tests.js',
};

/** A zip's files by path, less those that tools make: what its main and its tests import, as one plain project. */
export function contentsOf(name: string): Map<string, string | Uint8Array> {
  const variant = variantNamed(name);
  const files = new Map<string, string | Uint8Array>();
  // A Set's loop also visits what is added along the way.
  const reached = new Set([`${folderOf(name)}/main.ts`, ...variant.tests]);
  for (const path of reached) {
    const place = placeOf(path, name, variant);
    if (files.has(place)) throw new Error(`${path} and another file would both be ${place}.`);
    const pathTo = (file: string): string => {
      const target = placeOf(file, name, variant);
      if (target.includes('/')) reached.add(file);
      return relative(dirname(place), target)
        .replace(/\.ts$/, '.js')
        .replace(/^(?!\.)/, './');
    };
    files.set(place, path.endsWith('.ts') ? relinked(path, pathTo) : readBytes(path));
  }

  const imports = [...reached]
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => librariesOf(path).map((library) => ({ library, by: path })));
  const beside = variant.besideMakefile?.map((path) => [basename(path), path] as const) ?? [];
  return new Map([
    ...writtenFiles(name, variant, imports),
    ...[...Object.entries(COPIED), ...beside].map(
      ([place, path]) => [place, readBytes(path)] as const,
    ),
    ...files,
  ]);
}
