import { spawnSync } from 'node:child_process';
import { delimiter, isAbsolute, posix } from 'node:path';
import type { Program } from '../../run/program.js';
import { IS_WINDOWS } from '../../support/platform.js';
import { HASH_COMMENT, LONG_STRING, STRING, unusedAmong, type Language } from '../language.js';
import { needsAnother, needsPackages } from '../not-built.js';
import { folderOf, namesIn, nearestTo, reachedFrom, stemOf, type Source } from '../sources.js';
import type { Builder, Feature, Tool } from '../builder.js';

const IMPORT = /^[ \t]*(?:from|import)[ \t]([^\n#]+)/gm;
/** An indented import may be optional, or for another system. */
const NEEDED_MODULE = /^(?:from|import)[ \t]+(\w+)/gm;
const FIND_MODULES = `import importlib.util, sys
missing = [name for name in sys.argv[1:] if not importlib.util.find_spec(name)]
if missing: sys.exit('It imports ' + ', '.join(missing) + ', neither handed in nor installed.')`;

const INTERPRETER: Tool = {
  id: 'python',
  title: 'Python',
  names: IS_WINDOWS ? ['py', 'python', 'python3'] : ['python3', 'python'],
  trial: ['--version'],
  // What is on the PATH is often a version manager's script, which needs the user's environment.
  locate(launcher) {
    const args = ['-I', '-X', 'utf8', '-c', 'import sys; print(sys.executable)'];
    const path = launcher ? String(spawnSync(launcher, args).stdout).trim() : '';
    return isAbsolute(path) ? path : undefined;
  },
};

/** As a syntax error shows them. */
const FEATURES: readonly Feature[] = [
  { since: '3.10', name: 'match', sign: /^\s*match .*:$/m },
  { since: '3.12', name: 'quotes and backslashes within an f-string', sign: /f-string/ },
];

export const PYTHON: Language = {
  name: 'Python',
  ending: /\.py$/i,
  notCode: [HASH_COMMENT, LONG_STRING, STRING],
  inputOrOutput: /(?<![\w.])(print|input)\s*\(|\bsys\.std(in|out)\b/,
  tools: [INTERPRETER],
  isCompiled: false,
  importedBy,
  mainsIn: (sources) =>
    unusedAmong(sources, importedBy).filter((source) => stemOf(source) !== '__init__'),
  build,
};

function importedBy(source: Source, sources: readonly Source[]): Source[] {
  const moduleOf = (it: Source): string =>
    stemOf(it) === '__init__' ? posix.basename(folderOf(it)) : stemOf(it);
  return namesIn(source, IMPORT)
    .flatMap((line) => line.split(/\W+/))
    .flatMap((word) =>
      nearestTo(
        source,
        sources.filter((it) => moduleOf(it) === word),
      ),
    );
}

async function build(main: Source, sources: readonly Source[], builder: Builder): Promise<Program> {
  const file = builder.pathTo(INTERPRETER);
  const folder = builder.pathOf(folderOf(main));
  const parts = reachedFrom(main, (source) => importedBy(source, sources));

  const paths = parts.map(({ path }) => `./${posix.relative(folderOf(main), path)}`);
  const syntax = await builder.step({ file, args: ['-I', '-m', 'py_compile', ...paths], folder });
  if (syntax.errors.includes('Missing parentheses in call to'))
    throw needsAnother('Python 2', syntax.errors);
  await builder.requireFeatures(INTERPRETER, syntax.isOk ? [] : FEATURES, syntax.errors);
  if (!syntax.isOk) throw await builder.failureOf(INTERPRETER, 'It has a syntax error.', syntax);

  const own = sources.flatMap((it) => [stemOf(it), ...folderOf(it).split('/')]);
  const needed = parts
    .flatMap((it) => namesIn(it, NEEDED_MODULE))
    .filter((it) => !own.includes(it));
  const modules = await builder.step({
    file,
    args: ['-I', '-c', FIND_MODULES, ...new Set(needed)],
    folder,
  });
  if (!modules.isOk) throw needsPackages(modules.errors);

  // A main inside a package imports its neighbours by way of the folders above it.
  const above = folderOf(main)
    .split('/')
    .map((_, up) => posix.join(folderOf(main), '../'.repeat(up + 1)));
  const variables = {
    PYTHONUTF8: '1',
    PYTHONPATH: above.map((it) => builder.pathOf(it)).join(delimiter),
  };
  const isModule = /^from[ \t]+\./m.test(main.code);
  const name = `${posix.basename(folder.replaceAll('\\', '/'))}.${stemOf(main)}`;
  return { file, args: isModule ? ['-m', name] : [builder.pathOf(main.path)], folder, variables };
}
