import type { Program } from '../running/program.js';
import type { Source } from './sources.js';
import type { Workshop } from './workshop.js';

/** How the programs of one language are found and built. Each is given only the sources in it. */
export interface Language {
  readonly isCompiled: boolean;
  /** What a file brings in, where that tells a program from a helper. */
  readonly importedBy?: (source: Source, sources: readonly Source[]) => Source[];
  /** The files at which a program may start. */
  readonly mainsIn: (sources: readonly Source[]) => Source[];
  /** Throws `NotBuilt`. */
  readonly build: (
    main: Source,
    sources: readonly Source[],
    shop: Workshop,
  ) => Program | Promise<Program>;
}

/** The mains of a language that has no `main`: the files that no other uses, tests aside. */
export function unusedAmong(
  sources: readonly Source[],
  usedBy: (source: Source, sources: readonly Source[]) => Source[],
): Source[] {
  const used = new Set(
    sources
      .filter(({ path }) => !isAside(path))
      .flatMap((source) => usedBy(source, sources).filter((other) => other !== source)),
  );
  const unused = sources.filter((source) => !used.has(source) && source.code.trim() !== '');
  return unused.length > 0 ? unused : [...sources];
}

const ASIDE = /^(tests?|tester|testing|spec|old|backups?|bak|copy|draft|config|setup|conftest)$/;

/** Whether a path names a test, an old copy or a tool's settings. */
export function isAside(path: string): boolean {
  const words = path.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/);
  return words.some((word) => ASIDE.test(word.toLowerCase()));
}
