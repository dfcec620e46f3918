// C and C++: with the student's makefile, or file by file if that is missing or does not work.
import { listWords } from '@parlor/input';
import { writeFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import type { Program } from '../../run/program.js';
import { isBelow } from '../../support/paths.js';
import { IS_WINDOWS } from '../../support/platform.js';
import type { Builder, BuildStep, Tool } from '../builder.js';
import { programsMadeIn } from '../candidate.js';
import { isAside, SLASH_COMMENT, STRING, type Language } from '../language.js';
import { needsAnother, NotBuilt } from '../not-built.js';
import type { Project } from '../project.js';
import { folderOf, namesIn, nearestTo, reachedFrom, stemOf, type Source } from '../sources.js';

const TOOLS = {
  'c++': {
    id: 'c++',
    title: 'C++ compiler',
    names: ['g++', 'clang++', 'c++'],
    trial: ['-xc++', '-'],
  },
  c: { id: 'c', title: 'C compiler', names: ['gcc', 'clang', 'cc'], trial: ['-xc', '-'] },
  make: {
    id: 'make',
    title: 'make',
    names: ['make', 'gmake', 'mingw32-make'],
    trial: ['--version'],
  },
} as const satisfies Record<string, Tool>;

/** Other compilers' headers bring these in, so students do not know that they have left them out. */
const WITH_FORGOTTEN =
  `algorithm climits cmath cstdint cstdio cstdlib cstring ctime limits memory stdexcept string`
    .split(' ')
    .flatMap((header) => ['-include', header]);

/** Tried in turn, as the student's compiler may be newer or older than this one. */
const DIALECTS = {
  'c++': [
    ['-std=gnu++17'],
    ['-std=gnu++2a', ...WITH_FORGOTTEN],
    ['-std=gnu++11', ...WITH_FORGOTTEN],
    // Last, as it takes names that students use, such as pause and link.
    ['-std=gnu++17', ...WITH_FORGOTTEN, '-include', 'unistd.h'],
  ],
  c: [['-fcommon'], ['-fcommon', '-std=gnu89'], ['-fcommon', '-std=gnu2x']],
} as const;

const ONLY_IN_VISUAL_STUDIO =
  /(error|undefined reference).*(\b(pch|stdafx)\.h|\b(\w*scanf|\w*printf|str\w+|fopen|gets|localtime)_s\b|\b_str\w+)/;

/** One of a program's two builds. */
interface Flavour {
  readonly name: string;
  readonly flags: readonly string[];
  /** Whether all its files are compiled as one, which reads the library's headers only once. */
  readonly isAsOne?: boolean;
}

const PLAIN: Flavour = { name: 'program', flags: [] };
const SANITIZER = ['-fsanitize=address', '-g1'];

interface Compiled extends BuildStep {
  readonly unit: Source;
  readonly object: string;
}

export const C: Language = {
  name: 'C or C++',
  ending: /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|tpp|ipp|inl)$/i,
  notCode: [SLASH_COMMENT, STRING],
  inputOrOutput: /\b(cout|cin|cerr)\b|\b(printf|scanf|puts|getchar)\s*\(/,
  tools: Object.values(TOOLS),
  isCompiled: true,
  mainsIn,
  mend: mendIncludes,
  make,
  build: (main, sources, builder) => build(main, sources, builder, PLAIN),
  buildSanitized,
};

function mainsIn(sources: readonly Source[]): Source[] {
  return sources.filter((it) => isUnit(it) && /(\b(int|void|auto)\s+|^)main\s*\(/m.test(it.code));
}

function compilerFor(units: readonly Source[]): 'c' | 'c++' {
  return units.filter(isUnit).every(({ path }) => path.endsWith('.c')) ? 'c' : 'c++';
}

async function buildSanitized(
  main: Source,
  sources: readonly Source[],
  builder: Builder,
): Promise<Program | undefined> {
  const isMixed = new Set(sources.filter(isUnit).map((it) => compilerFor([it]))).size > 1;
  // A stale file spoils the whole, so what main needs is tried next.
  const needed = sources.filter((it) => !isUnit(it) || partsOf(main, sources).includes(it));
  const asOne = isMixed ? [] : [sources, ...(needed.length < sources.length ? [needed] : [])];
  for (const [at, chosen] of [...asOne, sources].entries()) {
    try {
      return await build(main, chosen, builder, {
        name: `sanitized-${sources.indexOf(main)}`,
        flags: SANITIZER,
        isAsOne: at < asOne.length,
      });
    } catch (error) {
      if (!(error instanceof NotBuilt)) throw error;
    }
  }
  return undefined;
}

async function build(
  main: Source,
  sources: readonly Source[],
  builder: Builder,
  flavour: Flavour,
): Promise<Program> {
  const included = sources.flatMap((source) => includedBy(source, sources));
  const mains = mainsIn(sources);
  const others = sources.filter(
    (it) => isUnit(it) && !mains.includes(it) && !included.includes(it),
  );
  const parts = partsOf(main, sources);
  const folder = builder.pathOf(folderOf(main));

  const compiled: Compiled[] = [];
  const [apart, together] = flavour.isAsOne ? [[], others] : [others, []];
  for (const unit of [main, ...apart]) {
    const result = await compile([...together, unit], main, sources, builder, flavour);
    if (unit === main && !result.isOk) throw await failureOf(result, sources, builder);
    compiled.push(result);
  }
  const sound = compiled.filter(({ isOk }) => isOk);
  const compiler = compilerFor(sound.map(({ unit }) => unit));
  const file = join(
    builder.scratch.home,
    `${flavour.name}-${main.path.replaceAll('/', '-')}${IS_WINDOWS ? '.exe' : ''}`,
  );
  const link = (chosen: readonly Compiled[]): Promise<BuildStep> =>
    builder.step({
      file: builder.pathTo(TOOLS[compiler]),
      args: [
        ...chosen.map(({ object }) => object),
        ...flavour.flags,
        '-o',
        file,
        '-lm',
        '-pthread',
      ],
      folder: builder.scratch.home,
    });

  const whole = await link(sound);
  for (const chosen of whole.isOk ? [sound] : withoutStale(sound, parts, whole)) {
    if (chosen !== sound && !(await link(chosen)).isOk) continue;
    const leftOut = compiled.filter((it) => !chosen.includes(it)).map(({ unit }) => unit.path);
    if (leftOut.length > 0)
      builder.notes.push(
        `It builds only without ${listWords(leftOut, 'and')}, so that was left out.`,
      );
    return { file, args: [], folder };
  }
  const broken = compiled.filter(({ isOk }) => !isOk);
  const cause = broken.find(({ unit }) => parts.includes(unit)) ?? broken[0];
  if (cause) throw await failureOf(cause, sources, builder);
  if (ONLY_IN_VISUAL_STUDIO.test(whole.errors)) throw needsAnother('Visual Studio', whole.errors);
  throw await builder.failureOf(TOOLS[compiler], 'It does not link.', whole);
}

/** Choices of objects that may link, when an old file defines something a second time. */
function withoutStale(all: Compiled[], parts: readonly Source[], link: BuildStep): Compiled[][] {
  const suspects = all.slice(1).filter(({ object }) => link.errors.includes(object));
  return [
    all.filter(({ unit }) => parts.includes(unit)),
    ...suspects.toReversed().map((suspect) => all.filter((it) => it !== suspect)),
  ];
}

/** The last of `units` is compiled, with the others put before it. */
async function compile(
  units: readonly Source[],
  main: Source,
  sources: readonly Source[],
  builder: Builder,
  { name, flags, isAsOne }: Flavour,
): Promise<Compiled> {
  const unit = units.at(-1) ?? main;
  const compiler = compilerFor([unit]);
  // Errors then name each file as the student would, from beside their main.
  const fromMain = (path: string): string =>
    (posix.relative(folderOf(main), path) || '.').replace(/^[-@]/, './$&');
  const headers = sources.filter((it) => !isUnit(it)).map(folderOf);
  const folders = new Set(
    [folderOf(main), ...headers, ...headers.map((path) => folderOf({ path }))].map(fromMain),
  );
  const search = [...folders].flatMap((folder) => ['-iquote', folder, '-idirafter', folder]);
  const object = `${name}_${sources.indexOf(unit)}_${posix.basename(unit.path)}.o`;
  const output = ['-o', join(builder.scratch.home, object)];

  const tries: BuildStep[] = [];
  for (const dialect of DIALECTS[compiler].slice(0, isAsOne ? 1 : undefined)) {
    const args = [
      ...dialect,
      ...flags,
      ...units.slice(0, -1).flatMap(({ path }) => ['-include', fromMain(path)]),
      '-w',
      ...search,
      '-c',
      `-x${compiler}`,
      fromMain(unit.path),
      ...output,
    ];
    const step = await builder.step({
      file: builder.pathTo(TOOLS[compiler]),
      args,
      folder: builder.pathOf(folderOf(main)),
    });
    if (step.isOk) return { ...step, unit, object };
    tries.push(step);
    // One that was stopped at a limit would be stopped again.
    if (step.exitCode === undefined) break;
  }
  return { ...(tries[0] as BuildStep), unit, object };
}

async function failureOf(
  failed: Compiled,
  sources: readonly Source[],
  builder: Builder,
): Promise<NotBuilt> {
  const failure = await builder.failureOf(
    TOOLS[compilerFor([failed.unit])],
    'It does not compile.',
    failed,
  );
  if (failure.obstacle === 'missing tool') return failure;
  if (ONLY_IN_VISUAL_STUDIO.test(failed.errors))
    return needsAnother('Visual Studio', failed.errors);
  const library = missingLibraryIn(failed.errors, sources);
  if (!library) return failure;
  const reason = `It includes <${library}>, which the computer that checked it does not have.`;
  return new NotBuilt('missing tool', reason, failed.errors);
}

// What the #include lines say.

const OWN_INCLUDE = /#[ \t]*include[ \t]*"([^"\n]+)"/g;
const LIBRARY_INCLUDE = /#[ \t]*include[ \t]*<([^>\n]+)>/g;

/** Whether a file is compiled, and not only included. */
function isUnit({ path }: Source): boolean {
  return /\.(c|cc|cpp|cxx|c\+\+)$/i.test(path);
}

function includedBy(source: Source, sources: readonly Source[]): Source[] {
  return namesIn(source, OWN_INCLUDE).flatMap((name) => nearestTo(source, named(name, sources)));
}

/** What `main` includes, the `Queue.cpp` of each `Queue.h` among that, and so on. */
function partsOf(main: Source, sources: readonly Source[]): Source[] {
  const unitsFor = (header: Source): Source[] =>
    sources.filter((it) => isUnit(it) && stemOf(it).toLowerCase() === stemOf(header).toLowerCase());
  return reachedFrom(main, (source) => [
    ...includedBy(source, sources),
    ...nearestTo(source, unitsFor(source)),
  ]);
}

/** Windows and macOS find `game.h` for `Game.h`, so a student may never have seen a fault in that. */
function mendIncludes(sources: readonly Source[], builder: Builder): void {
  for (const source of sources) {
    const text = source.text.replace(OWN_INCLUDE, (line, name: string) => {
      const found = named(name, sources);
      const isRight = found.some(({ path }) => posix.basename(path) === posix.basename(name));
      const [meant] = isRight ? [] : nearestTo(source, found);
      return meant ? `#include "${posix.relative(posix.dirname(source.path), meant.path)}"` : line;
    });
    if (text === source.text) continue;
    writeFileSync(builder.pathOf(source.path), text);
    builder.notes.push(
      `An #include in ${source.path} spells a file’s name as Linux cannot find it. It was mended.`,
    );
  }
}

/** A header such as <windows.h> that the compiler did not find. */
function missingLibraryIn(errors: string, sources: readonly Source[]): string | undefined {
  const [, name] =
    /fatal error: '?([^\s:']+)(?:: No such file|' file not found)/.exec(errors) ?? [];
  return sources.flatMap((source) => namesIn(source, LIBRARY_INCLUDE)).find((it) => it === name);
}

function named(name: string, sources: readonly Source[]): Source[] {
  const wanted = name.split(/[/\\]/).at(-1)?.toLowerCase();
  return sources.filter(({ path }) => posix.basename(path).toLowerCase() === wanted);
}

// The student's own makefile.

const INSTEAD = 'so its sources were compiled without it';

/** The programs that the student's makefile makes. None if it has none that works, and then a note says why. */
async function make(main: Source, project: Project, builder: Builder): Promise<Program[]> {
  const [makefile] = project.makefiles
    .filter((path) => isBelow(folderOf({ path }), main.path))
    .sort((one, other) => other.split('/').length - one.split('/').length);
  // If the compiler is missing, that is all that there is to say.
  if (makefile === undefined || !builder.has(TOOLS[compilerFor([main])])) return [];
  if (!builder.has(TOOLS.make)) {
    builder.notes.push(`The computer that checked it has no make, ${INSTEAD}.`);
    return [];
  }

  const folder = folderOf({ path: makefile });
  const command = {
    file: builder.pathTo(TOOLS.make),
    args: ['-f', posix.basename(makefile)],
    folder: builder.pathOf(folder),
  };
  const undo = builder.keepCopy();
  // A makefile may run the game, and wait for ever.
  const { isOk, errors } = await builder.step(command, { isOptional: true });
  const made = programsMadeIn(folder, project, builder);
  // Many call their only program "test".
  const hasTests = mainsIn(project.sourcesIn(C.name)).some(
    (it) => it !== main && isAside(posix.basename(it.path)),
  );
  if (hasTests && made.length > 0 && made.every(({ file }) => isAside(basename(file)))) {
    builder.notes.push(`Its makefile made only its tests, ${INSTEAD}.`);
    undo();
    return [];
  }
  if (isOk && made.length > 0) return made;
  // Its first rule may have been one that cleans up, and too well.
  if (made.length === 0) undo();

  const cause = errors.split('\n').find((line) => /\berror:|cannot find|\*\*\*|^It /.test(line));
  const outcome = made.length > 0 ? 'but the program that it had made by then was used' : INSTEAD;
  builder.notes.push(
    isOk
      ? `Its makefile made no program, ${INSTEAD}.`
      : `Its makefile failed, ${outcome}. ${cause?.replace(/^It /, 'Make was stopped, as it ') ?? ''}`.trim(),
  );
  return made;
}
