import { posix } from 'node:path';
import { isWithin } from '../support/paths.js';
import type { Program } from '../run/program.js';
import { alreadyBuilt, MOST_PROGRAMS, namesOf, type Candidate } from './candidate.js';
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

  const made: { readonly program: Program; readonly main: Source }[] = [];
  const isMade = (main: Source): boolean =>
    !!languageOf(main).make &&
    made.some(({ program }) => isWithin(program.folder ?? '', builder.pathOf(main.path)));
  for (const main of mains) {
    const programs = isMade(main) ? [] : await languageOf(main).make?.(main, project, builder);
    made.push(...(programs ?? []).map((program) => ({ program, main })));
  }
  // A makefile does not say which of several mains a program is from.
  const fromMakefiles = made.map(({ program, main }): Candidate => ({
    ...alreadyBuilt(program, builder),
    buildSanitized: async () => {
      const isKnown =
        made.filter((it) => it.main === main).length === 1 &&
        mains.filter((it) => isWithin(program.folder ?? '', builder.pathOf(it.path))).length === 1;
      const built = isKnown
        ? await toBeBuilt(main, project, builder).buildSanitized?.()
        : undefined;
      return built && { ...built, folder: program.folder };
    },
  }));
  const unmade = (sources: readonly Source[]): Candidate[] =>
    sources.filter((main) => !isMade(main)).map((main) => toBeBuilt(main, project, builder));
  const chosen = [...fromMakefiles, ...unmade(mains)];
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

function toBeBuilt(main: Source, project: Project, builder: Builder): Candidate {
  const [{ build, buildSanitized }, sources] = [languageOf(main), project.sourcesIn(main.language)];
  return {
    name: posix.relative(project.root, main.path),
    build: () => build(main, sources, builder),
    buildSanitized: buildSanitized && (() => buildSanitized(main, sources, builder)),
  };
}
