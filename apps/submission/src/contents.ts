import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Reach } from './reach.js';
import { filesIn, folderOf, manifestOf, ROOT, variantNamed } from './repository.js';
import { asJson, only, writtenFiles } from './written-files.js';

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

/** A zip's files by path, less those that tools make: what its main and its game's tests reach. */
export function contentsOf(name: string): Map<string, Uint8Array> {
  const variant = variantNamed(name);
  const reach = new Reach();
  const besideMain = filesIn(folderOf(name));
  for (const path of besideMain) if (/(\/main|\.test)\.ts$/.test(path)) reach.add(path);
  // A worker is started by its name, so no import leads to it.
  const isStarted = (path: string): boolean =>
    [...reach.files.values()].some((text) => text.includes(`'${basename(path, '.ts')}'`));
  for (const path of besideMain)
    if (path.endsWith('-worker.ts') && isStarted(path)) reach.add(path);

  // The shared packages are plumbing, and their tests are not the homework's.
  const [game] = name.split('-');
  const gameFiles = foldersIn(reach)
    .filter((folder) => folder.startsWith(`packages/${game}`))
    .flatMap(filesIn);
  // A test is left out with the file that it is named after, or it would bring that file back in.
  const unreached = gameFiles.filter((path) => !reach.files.has(path));
  const tests = gameFiles.filter(
    (path) => /(?<!\.slow)\.test\.ts$/.test(path) && !unreached.includes(path.replace('.test', '')),
  );
  for (const path of tests) reach.add(path);

  const readsCases = tests.some((path) => reach.files.get(path)?.includes('/cases/'));
  const data = gameFiles.filter((path) =>
    path.includes('/cases/') ? readsCases : !/\.(ts|json|md)$/.test(path),
  );
  const texts = new Map([...reach.files, ...writtenFiles(name, variant)]);
  for (const folder of foldersIn(reach)) {
    texts.set(`${folder}/package.json`, manifestFor(folder, reach));
    // Nothing imports the app, and its declarations could need a type that an index has lost.
    const compilerOptions = folder.startsWith('apps/') ? { declaration: false } : undefined;
    texts.set(
      `${folder}/tsconfig.json`,
      asJson({ extends: '../../tsconfig.base.json', compilerOptions }),
    );
  }

  const read = (path: string): Uint8Array => readFileSync(join(ROOT, path));
  return new Map([
    ...[...TOOLING, ...data].map((path) => [path, read(path)] as const),
    ...(variant.besideMakefile ?? []).map((path) => [basename(path), read(path)] as const),
    ...Array.from(texts, ([path, text]) => [path, Buffer.from(text)] as const),
  ]);
}

/** Such as apps/cli and packages/dice. */
function foldersIn({ files }: Reach): string[] {
  return [...new Set(Array.from(files.keys(), (path) => path.split('/', 2).join('/')))];
}

/** A folder's package.json, with only the dependencies that its files in the zip import. */
function manifestFor(folder: string, { imported }: Reach): string {
  const used = [...imported].flatMap(([path, names]) =>
    path.startsWith(`${folder}/`) ? [...names] : [],
  );
  const manifest = manifestOf(folder);
  return asJson({
    ...manifest,
    scripts: { build: 'tsc' },
    dependencies: only(manifest.dependencies, used),
    devDependencies: only(
      manifest.devDependencies,
      used.map((library) => `@types/${library}`),
    ),
  });
}
