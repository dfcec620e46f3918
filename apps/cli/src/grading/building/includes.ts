// What the #include lines of C and C++ say.
import { writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { namesIn, nearestTo, reachedFrom, stemOf, type Source } from './sources.js';
import type { Workshop } from './workshop.js';

const OWN_INCLUDE = /#[ \t]*include[ \t]*"([^"\n]+)"/g;
const LIBRARY_INCLUDE = /#[ \t]*include[ \t]*<([^>\n]+)>/g;

/** Whether a file is compiled, and not only included. */
export function isUnit({ path }: Source): boolean {
  return /\.(c|cc|cpp|cxx|c\+\+)$/i.test(path);
}

export function includedBy(source: Source, sources: readonly Source[]): Source[] {
  return namesIn(source, OWN_INCLUDE).flatMap((name) => nearestTo(source, named(name, sources)));
}

/** What `main` includes, the `Queue.cpp` of each `Queue.h` among that, and so on. */
export function partsOf(main: Source, sources: readonly Source[]): Source[] {
  const unitsFor = (header: Source): Source[] =>
    sources.filter((it) => isUnit(it) && stemOf(it).toLowerCase() === stemOf(header).toLowerCase());
  return reachedFrom(main, (source) => [
    ...includedBy(source, sources),
    ...nearestTo(source, unitsFor(source)),
  ]);
}

/** Windows and macOS find `game.h` for `Game.h`, so a student may never have seen a fault in that. */
export function mendIncludes(sources: readonly Source[], shop: Workshop): void {
  for (const source of sources) {
    const text = source.text.replace(OWN_INCLUDE, (line, name: string) => {
      const found = named(name, sources);
      const isRight = found.some(({ path }) => posix.basename(path) === posix.basename(name));
      const [meant] = isRight ? [] : nearestTo(source, found);
      return meant ? `#include "${posix.relative(posix.dirname(source.path), meant.path)}"` : line;
    });
    if (text === source.text) continue;
    writeFileSync(shop.pathOf(source.path), text);
    shop.notes.push(
      `An #include in ${source.path} spells a file’s name as Linux cannot find it. It was mended.`,
    );
  }
}

/** A header such as <windows.h> that the compiler did not find. */
export function missingLibraryIn(errors: string, sources: readonly Source[]): string | undefined {
  const [, name] =
    /fatal error: '?([^\s:']+)(?:: No such file|' file not found)/.exec(errors) ?? [];
  return sources.flatMap((source) => namesIn(source, LIBRARY_INCLUDE)).find((it) => it === name);
}

function named(name: string, sources: readonly Source[]): Source[] {
  const wanted = name.split(/[/\\]/).at(-1)?.toLowerCase();
  return sources.filter(({ path }) => posix.basename(path).toLowerCase() === wanted);
}
