import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import type { Program } from '../running/program.js';
import { unusedAmong, type Language } from './language.js';
import { needsPackages } from './not-built.js';
import { folderOf, namesIn, reachedFrom, type Source } from './sources.js';
import type { Workshop } from './workshop.js';

const IMPORT = /(?<![\w$.])(?:(?:from|import)\s*|(?:import|require)\s*\(\s*)["']([^"'\n]+)["']/g;

export const NODE: Language = {
  isCompiled: false,
  importedBy,
  mainsIn: (sources) => unusedAmong(sources, importedBy),
  build,
};

export const TYPESCRIPT: Language = {
  isCompiled: true,
  mainsIn: (sources) => unusedAmong(sources, importedBy).slice(0, 1),
  build: () => Promise.reject(needsPackages('It is TypeScript, whose compiler is a package.')),
};

function importedBy(source: Source, sources: readonly Source[]): Source[] {
  const bare = (path: string): string => path.replace(/(\/index)?(\.[cm]?[jt]s)?$/, '');
  const wanted = namesIn(source, IMPORT)
    .filter((name) => name.startsWith('.'))
    .map((name) => bare(posix.join(folderOf(source), name)));
  return sources.filter(({ path }) => wanted.includes(bare(path)));
}

async function build(main: Source, sources: readonly Source[], shop: Workshop): Promise<Program> {
  const file = shop.tool('node');
  const folder = shop.pathOf(folderOf(main));
  const parts = reachedFrom(main, (source) => importedBy(source, sources));

  for (const { path } of parts) {
    const syntax = await shop.step({ file, args: ['--check', shop.pathOf(path)], folder });
    if (!syntax.isOk) throw await shop.blame('node', 'It has a syntax error.', syntax);
  }
  const packages = parts
    .flatMap((source) => namesIn(source, IMPORT))
    .filter((name) => /^[@\w]/.test(name) && !isBuiltin(name));
  if (packages.length > 0) throw needsPackages(`It imports ${[...new Set(packages)].join(', ')}.`);
  return { file, args: [shop.pathOf(main.path)], folder };
}
