import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import type { Program } from '../../run/program.js';
import { isNamedAsMain, SLASH_COMMENT, STRING, unusedAmong, type Language } from '../language.js';
import { prefer } from '../../support/prefer.js';
import { needsPackages } from '../not-built.js';
import { folderOf, namesIn, reachedFrom, type Source } from '../sources.js';
import type { Builder, Tool } from '../builder.js';

const IMPORT = /(?<![\w$.])(?:(?:from|import)\s*|(?:import|require)\s*\(\s*)["']([^"'\n]+)["']/g;

const IN_TYPESCRIPT =
  'It is TypeScript, whose compiler is a package.\nTo check your own, build it, and give check its command, such as: -- node dist/main.js';

const TEMPLATE = /`(?:\\.|[^`\\])*`/;
const RUNTIME: Tool = {
  id: 'node',
  title: 'Node',
  names: [],
  trial: ['--version'],
  locate: () => process.execPath,
};

export const NODE: Language = {
  name: 'Node',
  ending: /\.[cm]?js$/,
  notCode: [SLASH_COMMENT, TEMPLATE, STRING],
  inputOrOutput: /\bconsole\.|\bprocess\.std(in|out)\b/,
  tools: [RUNTIME],
  isCompiled: false,
  importedBy,
  mainsIn: (sources) => unusedAmong(sources, importedBy),
  build,
};

export const TYPESCRIPT: Language = {
  name: 'TypeScript',
  ending: /(?<!\.d)\.[cm]?ts$/,
  notCode: NODE.notCode,
  tools: [],
  isCompiled: true,
  mainsIn: (sources) => prefer(unusedAmong(sources, importedBy), [isNamedAsMain]).slice(0, 1),
  build: () => Promise.reject(needsPackages(IN_TYPESCRIPT)),
};

function importedBy(source: Source, sources: readonly Source[]): Source[] {
  const bare = (path: string): string => path.replace(/(\/index)?(\.[cm]?[jt]s)?$/, '');
  const wanted = namesIn(source, IMPORT)
    .filter((name) => name.startsWith('.'))
    .map((name) => bare(posix.join(folderOf(source), name)));
  return sources.filter(({ path }) => wanted.includes(bare(path)));
}

async function build(main: Source, sources: readonly Source[], builder: Builder): Promise<Program> {
  const file = builder.pathTo(RUNTIME);
  const folder = builder.pathOf(folderOf(main));
  const parts = reachedFrom(main, (source) => importedBy(source, sources));

  for (const { path } of parts) {
    const syntax = await builder.step({ file, args: ['--check', builder.pathOf(path)], folder });
    if (!syntax.isOk) throw await builder.failureOf(RUNTIME, 'It has a syntax error.', syntax);
  }
  const packages = parts
    .flatMap((source) => namesIn(source, IMPORT))
    .filter((name) => /^[@\w]/.test(name) && !isBuiltin(name));
  if (packages.length > 0) throw needsPackages(`It imports ${[...new Set(packages)].join(', ')}.`);
  return { file, args: [builder.pathOf(main.path)], folder };
}
