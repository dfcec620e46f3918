// C and C++, for a student whose makefile is missing or does not work.
import { listWords } from '@parlor/input';
import { randomUUID } from 'node:crypto';
import { join, posix } from 'node:path';
import { IS_WINDOWS } from '../../console/platform.js';
import type { Program } from '../running/program.js';
import { includedBy, isUnit, missingLibraryIn, partsOf } from './includes.js';
import type { Language } from './language.js';
import { needsAnother, NotBuilt } from './not-built.js';
import { folderOf, type Source } from './sources.js';
import type { Step, Workshop } from './workshop.js';

/** Other compilers' headers bring these in, so students do not know that they have left them out. */
const FORGOTTEN = ['algorithm', 'cstdint', 'cstdlib', 'cstring', 'ctime', 'limits', 'string'];
const WITH_FORGOTTEN = FORGOTTEN.flatMap((header) => ['-include', header]);

/** Tried in turn, as the student's compiler may be newer or older than this one. */
const DIALECTS = {
  'c++': [
    ['-std=gnu++17'],
    ['-std=gnu++2a', ...WITH_FORGOTTEN],
    ['-std=gnu++11', ...WITH_FORGOTTEN],
  ],
  c: [['-fcommon'], ['-fcommon', '-std=gnu89'], ['-fcommon', '-std=gnu2x']],
} as const;

const ONLY_IN_VISUAL_STUDIO =
  /(error|undefined reference).*(\b(pch|stdafx)\.h|\b(\w*scanf|\w*printf|str\w+|fopen|gets|localtime)_s\b|\b_str\w+)/;

interface Compiled extends Step {
  readonly unit: Source;
  readonly object: string;
}

export const C: Language = { isCompiled: true, mainsIn, build };

function mainsIn(sources: readonly Source[]): Source[] {
  return sources.filter((it) => isUnit(it) && /(\b(int|void|auto)\s+|^)main\s*\(/m.test(it.code));
}

export function compilerFor(units: readonly Source[]): 'c' | 'c++' {
  return units.filter(isUnit).every(({ path }) => path.endsWith('.c')) ? 'c' : 'c++';
}

async function build(main: Source, sources: readonly Source[], shop: Workshop): Promise<Program> {
  const included = sources.flatMap((source) => includedBy(source, sources));
  const mains = mainsIn(sources);
  const others = sources.filter(
    (it) => isUnit(it) && !mains.includes(it) && !included.includes(it),
  );
  const parts = partsOf(main, sources);
  const folder = shop.pathOf(folderOf(main));

  const compiled: Compiled[] = [];
  for (const unit of [main, ...others]) {
    const result = await compile(unit, main, sources, shop);
    if (unit === main && !result.isOk) throw await failureOf(result, sources, shop);
    compiled.push(result);
  }
  const sound = compiled.filter(({ isOk }) => isOk);
  const compiler = compilerFor(sound.map(({ unit }) => unit));
  const file = join(shop.scratch.home, `${randomUUID()}${IS_WINDOWS ? '.exe' : ''}`);
  const link = (chosen: readonly Compiled[]): Promise<Step> =>
    shop.step({
      file: shop.tool(compiler),
      args: [...chosen.map(({ object }) => object), '-o', file, '-lm', '-pthread'],
      folder: shop.scratch.home,
    });

  const whole = await link(sound);
  for (const chosen of whole.isOk ? [sound] : withoutStale(sound, parts, whole)) {
    if (chosen !== sound && !(await link(chosen)).isOk) continue;
    const leftOut = compiled.filter((it) => !chosen.includes(it)).map(({ unit }) => unit.path);
    if (leftOut.length > 0)
      shop.notes.push(`It builds only without ${listWords(leftOut, 'and')}, so that was left out.`);
    return { file, args: [], folder };
  }
  const broken = compiled.filter(({ isOk }) => !isOk);
  const cause = broken.find(({ unit }) => parts.includes(unit)) ?? broken[0];
  if (cause) throw await failureOf(cause, sources, shop);
  if (ONLY_IN_VISUAL_STUDIO.test(whole.errors)) throw needsAnother('Visual Studio', whole.errors);
  throw await shop.blame(compiler, 'It does not link.', whole);
}

/** Choices of objects that may link, when an old file defines something a second time. */
function withoutStale(all: Compiled[], parts: readonly Source[], link: Step): Compiled[][] {
  const suspects = all.slice(1).filter(({ object }) => link.errors.includes(object));
  return [
    all.filter(({ unit }) => parts.includes(unit)),
    ...suspects.toReversed().map((suspect) => all.filter((it) => it !== suspect)),
  ];
}

async function compile(
  unit: Source,
  main: Source,
  sources: readonly Source[],
  shop: Workshop,
): Promise<Compiled> {
  const compiler = compilerFor([unit]);
  // Errors then name each file as the student would, from beside their main.
  const fromMain = (path: string): string =>
    (posix.relative(folderOf(main), path) || '.').replace(/^[-@]/, './$&');
  const headers = sources.filter((it) => !isUnit(it)).map(folderOf);
  const folders = new Set(
    [folderOf(main), ...headers, ...headers.map((path) => folderOf({ path }))].map(fromMain),
  );
  const search = [...folders].flatMap((folder) => ['-iquote', folder, '-idirafter', folder]);
  const object = `${sources.indexOf(unit)}_${posix.basename(unit.path)}.o`;
  const output = ['-o', join(shop.scratch.home, object)];

  const tries: Step[] = [];
  for (const dialect of DIALECTS[compiler]) {
    const args = [
      ...dialect,
      '-w',
      ...search,
      '-c',
      `-x${compiler}`,
      fromMain(unit.path),
      ...output,
    ];
    const step = await shop.step({
      file: shop.tool(compiler),
      args,
      folder: shop.pathOf(folderOf(main)),
    });
    if (step.isOk) return { ...step, unit, object };
    tries.push(step);
    // One that was stopped at a limit would be stopped again.
    if (step.exitCode === undefined) break;
  }
  return { ...(tries[0] as Step), unit, object };
}

async function failureOf(
  failed: Compiled,
  sources: readonly Source[],
  shop: Workshop,
): Promise<NotBuilt> {
  const failure = await shop.blame(compilerFor([failed.unit]), 'It does not compile.', failed);
  if (failure.result !== 'fail') return failure;
  if (ONLY_IN_VISUAL_STUDIO.test(failed.errors))
    return needsAnother('Visual Studio', failed.errors);
  const library = missingLibraryIn(failed.errors, sources);
  if (!library) return failure;
  const reason = `It includes <${library}>, which the grader’s computer does not have.`;
  return new NotBuilt('cannot-tell', reason, failed.errors);
}
