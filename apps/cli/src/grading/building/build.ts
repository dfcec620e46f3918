import { listWords } from '@parlor/input';
import { posix, relative } from 'node:path';
import type { Program } from '../running/program.js';
import { isWithin } from '../paths.js';
import { compilerFor } from './c.js';
import { GivenCommand } from './given-command.js';
import { mendIncludes } from './includes.js';
import { makeWithOwnFile, programsMadeIn } from './make.js';
import { NotBuilt } from './not-built.js';
import { LANGUAGES, type Project } from './project.js';
import type { Source } from './sources.js';
import type { Workshop } from './workshop.js';

const MOST_PROGRAMS = 4;
const COMMAND_NOT_FOUND = [127, 9009];

/** The grader's own commands. Either may be left to us. */
export interface Commands {
  readonly build?: string;
  readonly run?: string;
}

/** One program of a submission. Most have just one. */
export interface Candidate {
  readonly name: string;
  /** Throws `NotBuilt`. */
  readonly build: () => Program | Promise<Program>;
}

/** Finds what there is to check, building as much as that takes. Throws `NotBuilt`. */
export async function candidatesIn(
  project: Project,
  shop: Workshop,
  commands: Commands,
): Promise<Candidate[]> {
  if (project.files.length === 0) throw new NotBuilt('fail', 'No source was handed in.');
  if (project.hasOnlyDocuments)
    throw new NotBuilt(
      'cannot-tell',
      `Only text was handed in, and no source: ${namesOf(project.files)}.`,
    );
  mendIncludes(project.sourcesIn('c'), shop);
  if (commands.build !== undefined) await runBuild(new GivenCommand(commands.build), project, shop);

  const found = async (): Promise<Candidate[]> => {
    const made = commands.build === undefined ? [] : programsMadeIn(project.root, project, shop);
    return made.length > 0 ? made.map((it) => ready(it, shop)) : fromSource(project, shop);
  };
  if (commands.run === undefined) return fewEnough(await found());

  const run = new GivenCommand(commands.run);
  const namedIn = (): string | undefined => run.folderIn(project, shop);
  const isReady = commands.build !== undefined || run.ownFiles.length > 0;
  const isCompiled = project.mains().some(({ language }) => LANGUAGES[language].isCompiled);
  const given = (folder: string): Program => run.programIn(folder, project, shop);
  const folder = namedIn();
  if (folder !== undefined && (isReady || !isCompiled)) return [ready(given(folder), shop)];

  return fewEnough(await found()).map(({ name, build }) => ({
    name,
    build: async (): Promise<Program> => {
      const built = await build();
      const folder =
        run.ownFiles.length > 0 ? namedIn() : relative(shop.scratch.copy, built.folder ?? '');
      if (folder !== undefined) return given(folder);
      shop.notes.push(`It has no ${namesOf(run.ownFiles)} for --run, so ${name} was run instead.`);
      return built;
    },
  }));
}

async function runBuild(command: GivenCommand, project: Project, shop: Workshop): Promise<void> {
  const step = await shop.step(command.programIn(project.root, project, shop));
  if (step.isOk) return;
  throw COMMAND_NOT_FOUND.includes(step.exitCode ?? 0)
    ? new NotBuilt(
        'cannot-tell',
        'The --build command needs a program that was not found.',
        step.errors,
      )
    : new NotBuilt('fail', 'The build command failed.', step.errors);
}

async function fromSource(project: Project, shop: Workshop): Promise<Candidate[]> {
  const mains = project.mains();
  if (mains.length === 0) {
    throw project.sources.length > 0
      ? new NotBuilt('fail', 'None of its sources has a main.')
      : new NotBuilt(
          'cannot-tell',
          `It has no C++, C, Java, Python or Node source, only ${namesOf(project.files)}.`,
        );
  }
  const candidates: Candidate[] = [];
  const made: Program[] = [];
  for (const main of mains) {
    const isMade = (): boolean =>
      made.some(({ folder = '' }) => isWithin(folder, shop.pathOf(main.path)));
    if (main.language === 'c' && !isMade()) made.push(...(await make(main, project, shop)));
    if (main.language !== 'c' || !isMade()) candidates.push(compiled(main, project, shop));
  }
  return [...made.map((it) => ready(it, shop)), ...candidates];
}

function make(main: Source, project: Project, shop: Workshop): Promise<Program[]> {
  // If the compiler is missing, that is all that there is to say.
  return shop.has(compilerFor([main])) ? makeWithOwnFile(main, project, shop) : Promise.resolve([]);
}

function compiled(main: Source, project: Project, shop: Workshop): Candidate {
  return {
    name: posix.relative(project.root, main.path),
    build: () => LANGUAGES[main.language].build(main, project.sourcesIn(main.language), shop),
  };
}

function ready(program: Program, shop: Workshop): Candidate {
  return { name: relative(shop.scratch.copy, program.file), build: () => program };
}

function fewEnough(candidates: Candidate[]): Candidate[] {
  if (candidates.length <= MOST_PROGRAMS) return candidates;
  const names = namesOf(candidates.map(({ name }) => name));
  throw new NotBuilt(
    'cannot-tell',
    `It has ${candidates.length} programs: ${names}. Choose with --run.`,
  );
}

function namesOf(paths: readonly string[]): string {
  const names = paths.map((path) => posix.basename(path));
  return listWords(
    names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names,
    'and',
  );
}
