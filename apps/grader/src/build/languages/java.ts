import { writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Program } from '../../run/program.js';
import { LONG_STRING, SLASH_COMMENT, STRING, type Language } from '../language.js';
import { needsPackages, NotBuilt } from '../not-built.js';
import { folderOf, namesIn, stemOf, type Source } from '../sources.js';
import type { Builder, Feature, BuildStep, Tool } from '../builder.js';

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

/** As the compiler's errors show them. It quotes each line that it refuses. */
const FEATURES: readonly Feature[] = [
  {
    since: '11',
    name: 'var and String’s newer methods',
    sign: /symbol: +(class var$|method (isBlank|repeat|strip)\()/m,
  },
  { since: '14', name: 'switch with arrows', sign: /\b(case .*|default )->/ },
  { since: '15', name: 'text blocks and formatted', sign: /"{3}|symbol: +method formatted\(/ },
  {
    since: '16',
    name: 'records, patterns and toList',
    sign: /\brecord \w+\(|\binstanceof \w+ \w|symbol: +method toList\(/,
  },
  { since: '17', name: 'nextInt with two bounds', sign: /method found for nextInt\(int,int\)/ },
  {
    since: '21',
    name: 'a list’s first and last',
    sign: /symbol: +method ((get|add|remove)(First|Last)|reversed)\(.*\n.*type (Array)?List</,
  },
  {
    since: '21',
    name: 'patterns in a switch',
    sign: /in switch\w* .*preview feature|Math\.clamp\(/,
  },
  {
    since: '25',
    name: 'IO, and methods outside a class',
    sign: /\bIO\.(print|read)|^\s*(static )?void main\(\)|unnamed classes|implicitly declared/m,
  },
];
/** This one compiles, and then does not start. */
const NEW_MAIN: Feature = {
  since: '25',
  name: 'a main that is not public static, or takes no arguments',
  sign: /^(?![\s\w]*\b(public[\s\w]+static|static[\s\w]+public)\b[\s\w]+\([^)])[\s\w]*void\s+main/,
};
const SLEEP = /\b(Thread|[A-Z]*SECONDS)\s*\.\s*sleep\s*\(/g;

export const JAVA: Language = {
  name: 'Java',
  ending: /\.java$/,
  notCode: [SLASH_COMMENT, LONG_STRING, STRING],
  inputOrOutput: /\bSystem\.(out|err|in)\b/,
  tools: [COMPILER, RUNTIME],
  isCompiled: true,
  mainsIn: (sources) => sources.filter(({ code }) => MAIN.test(code)),
  build,
};

async function build(main: Source, sources: readonly Source[], builder: Builder): Promise<Program> {
  const [javac, java] = [builder.pathTo(COMPILER), builder.pathTo(RUNTIME)];
  const root = rootOf(main);
  const folder = builder.pathOf(root);
  const compile = (chosen: readonly Source[]): Promise<BuildStep> => {
    const files = chosen.map(({ path }) => `./${posix.relative(root, path)}`);
    const flags = [...QUICK_START.map((flag) => `-J${flag}`), '-encoding', 'UTF-8', '-nowarn'];
    return builder.step({ file: javac, args: [...flags, '-d', '.', ...files], folder });
  };

  const beside = sources.filter((it) => rootOf(it) === root);
  const whole = await compile(beside);
  let built = whole.isOk ? beside : undefined;
  // Alone, the main leaves out tests and old files. With everything, it finds files in odd folders.
  for (const chosen of [[main], [...sources]].filter(({ length }) => length !== beside.length))
    built ??= (await compile(chosen)).isOk ? chosen : undefined;
  if (!built) throw await failureOf(whole, sources, builder);
  await builder.requireFeatures(
    COMPILER,
    [NEW_MAIN],
    /[\s\w]*void\s+main\s*\([^)]*\)/.exec(main.code)?.[0] ?? '',
  );
  refuseConsole(sources);
  if (cutSleeps(sources, builder)) await compile(built);

  const name = [...packageOf(main), classOf(main)].join('.');
  const args = [...QUICK_START, '-Xmx512m', '-Dfile.encoding=UTF-8', '-cp', '.', name];
  return { file: java, args, folder };
}

async function failureOf(
  step: BuildStep,
  sources: readonly Source[],
  builder: Builder,
): Promise<NotBuilt> {
  const [, missing] =
    /package ((?:org|com|io|net|javax|javafx)\.\S+) does not exist/.exec(step.errors) ?? [];
  if (missing && !sources.some((it) => packageOf(it).join('.') === missing))
    return needsPackages(step.errors);
  await builder.requireFeatures(COMPILER, FEATURES, step.errors);
  return builder.failureOf(COMPILER, 'It does not compile.', step);
}

function refuseConsole(sources: readonly Source[]): void {
  const code = sources.map((source) => source.code).join('\n');
  const [use, variable = 'console\\(\\)'] = /(?:(\w+)\s*=\s*)?\bSystem\.console\(/.exec(code) ?? [];
  const hasAnotherWay =
    /\bSystem\.in\b/.test(code) && new RegExp(`\\b${variable}\\s*[!=]=\\s*null`).test(code);
  if (!use || hasAnotherWay) return;
  const reason =
    'It reads with System.console(), which needs a terminal, and grading has none. That is no fault of the program.';
  throw new NotBuilt('missing tool', reason);
}

/** The fixed clock does not reach into Java, so its sleeps are cut in the source. Says whether any were. */
function cutSleeps(sources: readonly Source[], builder: Builder): boolean {
  const sleepers = sources.filter(({ code }) => code.search(SLEEP) !== -1);
  for (const { path, text } of sleepers)
    writeFileSync(builder.pathOf(path), text.replace(SLEEP, '$&true ? 0 : '));
  return sleepers.length > 0;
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
