import { posix } from 'node:path';
import type { Program } from '../../run/program.js';
import { LONG_STRING, SLASH_COMMENT, STRING, type Language } from '../language.js';
import { needsPackages } from '../not-built.js';
import { folderOf, namesIn, stemOf, type Source } from '../sources.js';
import type { Builder, Step, Tool } from '../builder.js';

const MAIN = /\bvoid\s+main\s*\(/;
/** A check starts a program many times, and none runs for long. */
const QUICK_START = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];

const COMPILER: Tool = {
  id: 'javac',
  title: 'Java compiler',
  names: ['javac'],
  trial: ['-version'],
};
const RUNTIME: Tool = { id: 'java', title: 'Java runtime', names: ['java'], trial: ['-version'] };

export const JAVA: Language = {
  name: 'Java',
  ending: /\.java$/,
  notCode: [SLASH_COMMENT, LONG_STRING, STRING],
  tools: [COMPILER, RUNTIME],
  isCompiled: true,
  mainsIn: (sources) => sources.filter(({ code }) => MAIN.test(code)),
  build,
};

async function build(main: Source, sources: readonly Source[], builder: Builder): Promise<Program> {
  const [javac, java] = [builder.pathTo(COMPILER), builder.pathTo(RUNTIME)];
  const root = rootOf(main);
  const folder = builder.pathOf(root);
  const compile = (chosen: readonly Source[]): Promise<Step> => {
    const files = chosen.map(({ path }) => `./${posix.relative(root, path)}`);
    const flags = [...QUICK_START.map((flag) => `-J${flag}`), '-encoding', 'UTF-8', '-nowarn'];
    return builder.step({ file: javac, args: [...flags, '-d', '.', ...files], folder });
  };

  const beside = sources.filter((it) => rootOf(it) === root);
  const whole = await compile(beside);
  // Alone, the main leaves out tests and old files. With everything, it finds files in odd folders.
  const otherChoices = [[main], sources].filter(({ length }) => length !== beside.length);
  let isBuilt = whole.isOk;
  for (const chosen of otherChoices) isBuilt ||= (await compile(chosen)).isOk;
  if (!isBuilt) {
    const [, missing] =
      /package ((?:org|com|io|net|javax|javafx)\.\S+) does not exist/.exec(whole.errors) ?? [];
    const isLibrary = missing && !sources.some((it) => packageOf(it).join('.') === missing);
    throw isLibrary
      ? needsPackages(whole.errors)
      : await builder.failureOf(COMPILER, 'It does not compile.', whole);
  }
  const name = [...packageOf(main), classOf(main)].join('.');
  const args = [...QUICK_START, '-Xmx512m', '-Dfile.encoding=UTF-8', '-cp', '.', name];
  return { file: java, args, folder };
}

function packageOf(source: Source): string[] {
  return namesIn(source, /^\s*package\s+([\w.]+)\s*;/gm)[0]?.split('.') ?? [];
}

/** The folder that its package's name starts from. */
function rootOf(source: Source): string {
  const [folders, names] = [folderOf(source).split('/'), packageOf(source)];
  const isInPlace = names.length > 0 && folders.slice(-names.length).join() === names.join();
  return isInPlace ? posix.join('.', ...folders.slice(0, -names.length)) : folderOf(source);
}

/** The outermost class round its `main`. */
function classOf(main: Source): string {
  const before = main.code.slice(0, main.code.search(MAIN));
  const depthAt = (index: number): number =>
    before.slice(0, index).split('{').length - before.slice(0, index).split('}').length;
  const classes = [...before.matchAll(/\b(?:class|interface|enum|record)\s+([\w$]+)/g)];
  return classes.findLast(({ index }) => depthAt(index) === 0)?.[1] ?? stemOf(main);
}
