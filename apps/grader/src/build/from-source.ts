import { posix } from 'node:path';
import { isWithin } from '../support/paths.js';
import type { Program } from '../run/program.js';
import {
  alreadyBuilt,
  MOST_PROGRAMS,
  namesOf,
  type Candidate,
  type Sanitizing,
} from './candidate.js';
import { isScript, languageOf, LANGUAGES } from './languages/index.js';
import { likeliestMains, possibleMains } from './mains.js';
import { NotBuilt } from './not-built.js';
import type { Project } from './project.js';
import type { Source } from './sources.js';
import type { Builder } from './builder.js';

/** What the student's makefiles make, and each likely main that those leave out. Throws `NotBuilt`. */
export async function fromSource(project: Project, builder: Builder): Promise<Candidate[]> {
  const mains = likeliestMains(project);
  if (mains.length === 0) throw noMainIn(project);

  // These are built meanwhile, and not needed until the other checks are done.
  const sanitized = new Map(
    mains.slice(0, MOST_PROGRAMS).map((main) => [main, sanitize(main, project, builder)]),
  );
  const made: Program[] = [];
  const isFrom = ({ folder = '' }: Program, main: Source): boolean =>
    !!languageOf(main).make && isWithin(folder, builder.pathOf(main.path));
  const isMade = (main: Source): boolean => made.some((program) => isFrom(program, main));
  for (const main of mains)
    if (!isMade(main))
      made.push(...((await languageOf(main).make?.(main, project, builder)) ?? []));

  const asMade = (program: Program): Candidate => {
    // A makefile does not say which of several mains a program is from.
    const [main, another] = mains.filter((it) => isFrom(program, it));
    const second = main && !another ? sanitized.get(main) : undefined;
    return {
      ...alreadyBuilt(program, builder),
      sanitized: () => second ?? Promise.resolve(undefined),
    };
  };
  const unmade = (sources: readonly Source[]): Candidate[] =>
    sources
      .filter((main) => !isMade(main))
      .map((main) => toBeBuilt(main, project, builder, sanitized.get(main)));
  const chosen = [...made.map(asMade), ...unmade(mains)];
  const others = unmade(
    possibleMains(project).filter((it) => !mains.includes(it) && !isScript(it)),
  );

  const named = (all: readonly Candidate[]): string => namesOf(all.map(({ name }) => name));
  if (others.length > 0)
    builder.notes.push(`It was started from ${named(chosen)}, and not from ${named(others)}.`);
  return [...chosen, ...others.slice(0, MOST_PROGRAMS).map((it) => ({ ...it, isSpare: true }))];
}

function noMainIn({ sources, files }: Project): NotBuilt {
  if (sources.length > 0) return new NotBuilt('no program', 'None of its sources has a main.');
  const known = LANGUAGES.filter(({ tools }) => tools.length > 0).map(({ name }) => name);
  const reason = `It has no source in ${known.join(', ')}, only ${namesOf(files)}.`;
  return new NotBuilt('missing tool', reason);
}

function toBeBuilt(
  main: Source,
  project: Project,
  builder: Builder,
  begun?: Sanitizing,
): Candidate {
  const { build, buildSanitized } = languageOf(main);
  return {
    name: posix.relative(project.root, main.path),
    build: () => build(main, project.sourcesIn(main.language), builder),
    sanitized: buildSanitized && ((): Sanitizing => begun ?? sanitize(main, project, builder)),
  };
}

function sanitize(main: Source, project: Project, builder: Builder): Sanitizing {
  const { buildSanitized } = languageOf(main);
  return builder.meanwhile(async () =>
    buildSanitized?.(main, project.sourcesIn(main.language), builder.onCopy()),
  );
}
