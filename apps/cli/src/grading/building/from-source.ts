import { posix } from 'node:path';
import { isWithin } from '../paths.js';
import type { Program } from '../running/program.js';
import { compilerFor } from './c.js';
import { alreadyBuilt, MOST_PROGRAMS, namesOf, type Candidate } from './candidate.js';
import { LANGUAGES } from './languages.js';
import { likeliestMains, possibleMains } from './mains.js';
import { makeWithOwnFile } from './make.js';
import { NotBuilt } from './not-built.js';
import type { Project } from './project.js';
import type { Source } from './sources.js';
import type { Workshop } from './workshop.js';

/** What the student's makefiles make, and each likely main that those leave out. Throws `NotBuilt`. */
export async function fromSource(project: Project, shop: Workshop): Promise<Candidate[]> {
  const mains = likeliestMains(project);
  if (mains.length === 0) throw noMainIn(project);

  const made: Program[] = [];
  const isMade = ({ language, path }: Source): boolean =>
    language === 'c' && made.some(({ folder = '' }) => isWithin(folder, shop.pathOf(path)));
  for (const main of mains) {
    // If the compiler is missing, that is all that there is to say.
    const canMake = main.language === 'c' && shop.has(compilerFor([main]));
    if (canMake && !isMade(main)) made.push(...(await makeWithOwnFile(main, project, shop)));
  }
  const unmade = (sources: readonly Source[]): Candidate[] =>
    sources.filter((main) => !isMade(main)).map((main) => toBeBuilt(main, project, shop));
  const chosen = [...made.map((program) => alreadyBuilt(program, shop)), ...unmade(mains)];
  const others = unmade(
    possibleMains(project).filter((it) => !mains.includes(it) && it.language !== 'script'),
  );

  const named = (all: readonly Candidate[]): string => namesOf(all.map(({ name }) => name));
  if (others.length > 0)
    shop.notes.push(`It was started from ${named(chosen)}, and not from ${named(others)}.`);
  return [...chosen, ...others.slice(0, MOST_PROGRAMS).map((it) => ({ ...it, isSpare: true }))];
}

function noMainIn({ sources, files }: Project): NotBuilt {
  if (sources.length > 0) return new NotBuilt('fail', 'None of its sources has a main.');
  const reason = `It has no C++, C, Java, Python or Node source, only ${namesOf(files)}.`;
  return new NotBuilt('cannot-tell', reason);
}

function toBeBuilt(main: Source, project: Project, shop: Workshop): Candidate {
  return {
    name: posix.relative(project.root, main.path),
    build: () => LANGUAGES[main.language].build(main, project.sourcesIn(main.language), shop),
  };
}
