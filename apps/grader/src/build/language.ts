import type { Program } from '../run/program.js';
import type { Builder, Tool } from './builder.js';
import type { Project } from './project.js';
import { stemOf, type Source } from './sources.js';

/** All that is known of one language. Each function is given only the sources in it. */
export interface Language {
  /** As a message names it. */
  readonly name: string;
  /** How its files' names end. With none, it takes any other file that has a #! line. */
  readonly ending?: RegExp;
  /** Its comments and strings. */
  readonly notCode: readonly RegExp[];
  /** How its code reads from the keyboard or prints. */
  readonly inputOrOutput?: RegExp;
  /** The programs that it needs on the grader's computer. */
  readonly tools: readonly Tool[];
  readonly isCompiled: boolean;
  /** The files at which a program may start. */
  readonly mainsIn: (sources: readonly Source[]) => Source[];
  /** What a file brings in, where that tells a program from a helper. */
  readonly importedBy?: (source: Source, sources: readonly Source[]) => Source[];
  /** Mends, before any build, what worked on the student's computer and would not here. */
  readonly mend?: (sources: readonly Source[], builder: Builder) => void;
  /** What the student's makefile makes, if they have one that works. */
  readonly make?: (main: Source, project: Project, builder: Builder) => Promise<Program[]>;
  /** Throws `NotBuilt`. */
  readonly build: (
    main: Source,
    sources: readonly Source[],
    builder: Builder,
  ) => Program | Promise<Program>;
  /** The same program with AddressSanitizer in it, or nothing if that cannot be built. */
  readonly buildSanitized?: (
    main: Source,
    sources: readonly Source[],
    builder: Builder,
  ) => Promise<Program | undefined>;
}

export const STRING: RegExp = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
export const LONG_STRING: RegExp = /""".*?(?:"""|$)|'{3}.*?(?:'{3}|$)/;
export const SLASH_COMMENT: RegExp = /\/\/[^\n]*|\/\*.*?(?:\*\/|$)/;
export const HASH_COMMENT: RegExp = /#[^\n]*/;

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

export function isNamedAsMain(main: Source): boolean {
  return /main|driver|^(app|index|program|run)$/i.test(stemOf(main));
}
