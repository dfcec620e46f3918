import { posix, relative } from 'node:path';
import { isDocument } from '../paths.js';
import type { Program } from '../running/program.js';
import { alreadyBuilt, MOST_PROGRAMS, namesOf, type Candidate } from './candidate.js';
import { fromSource } from './from-source.js';
import { GivenCommand } from './given-command.js';
import { mendIncludes } from './includes.js';
import { isCompiled, likeliestMains } from './mains.js';
import { programsMadeIn } from './make.js';
import { isNotFound, NotBuilt } from './not-built.js';
import type { Project } from './project.js';
import type { Workshop } from './workshop.js';

/** make has an exit code of its own, and tells of the one that it was given. */
const MAKE_FOUND_NO_PROGRAM = /\*\*\* .*Error (127|9009)$/m;

/** The grader's own commands. Either may be left to us. */
export interface Commands {
  readonly build?: string;
  readonly run?: string;
}

/** Finds what there is to check, building as much as that takes. Throws `NotBuilt`. */
export async function candidatesIn(
  project: Project,
  shop: Workshop,
  commands: Commands,
): Promise<Candidate[]> {
  requireSource(project);
  mendIncludes(project.sourcesIn('c'), shop);
  const isBuilt = commands.build !== undefined;
  if (isBuilt) await runBuild(new GivenCommand(commands.build), project, shop);
  if (commands.run === undefined) return programsOf(project, shop, isBuilt);

  const run = new GivenCommand(commands.run);
  const folder = run.folderIn(project, shop);
  const needsNoBuild =
    isBuilt || run.ownFiles.length > 0 || !likeliestMains(project).some(isCompiled);
  if (folder !== undefined && needsNoBuild)
    return [alreadyBuilt(run.programIn(folder, project, shop), shop)];
  const programs = await programsOf(project, shop, isBuilt);
  return programs
    .filter(({ isSpare }) => !isSpare)
    .map((candidate) => startedBy(run, candidate, project, shop));
}

function requireSource({ files }: Project): void {
  if (files.length === 0) throw new NotBuilt('fail', 'No source was handed in.');
  if (files.every(isDocument))
    throw new NotBuilt(
      'cannot-tell',
      `Only text was handed in, and no source: ${namesOf(files.map((path) => posix.basename(path)))}.`,
    );
}

async function runBuild(command: GivenCommand, project: Project, shop: Workshop): Promise<void> {
  const { isOk, exitCode, errors } = await shop.step(
    command.programIn(project.root, project, shop),
  );
  if (isOk) return;
  if (!isNotFound(exitCode) && !MAKE_FOUND_NO_PROGRAM.test(errors))
    throw new NotBuilt('fail', 'The build command failed.', errors);
  throw new NotBuilt(
    'cannot-tell',
    'The --build command needs a program that was not found.',
    errors,
  );
}

/** What `--build` has made, or else what we can. */
async function programsOf(
  project: Project,
  shop: Workshop,
  isBuilt: boolean,
): Promise<Candidate[]> {
  const made = isBuilt ? programsMadeIn(project.root, project, shop) : [];
  const found =
    made.length > 0 ? made.map((it) => alreadyBuilt(it, shop)) : await fromSource(project, shop);
  const names = found.filter(({ isSpare }) => !isSpare).map(({ name }) => name);
  if (names.length <= MOST_PROGRAMS) return found;
  throw new NotBuilt(
    'cannot-tell',
    `It has ${names.length} programs: ${namesOf(names)}. Choose with --run.`,
  );
}

/** Built our way and started by `--run`, if the files that it names are there by then. */
function startedBy(
  run: GivenCommand,
  { name, build }: Candidate,
  project: Project,
  shop: Workshop,
): Candidate {
  async function buildAndAim(): Promise<Program> {
    const built = await build();
    const folder =
      run.ownFiles.length > 0
        ? run.folderIn(project, shop)
        : relative(shop.scratch.copy, built.folder ?? '');
    if (folder !== undefined) return run.programIn(folder, project, shop);
    shop.notes.push(`It has no ${namesOf(run.ownFiles)} for --run, so ${name} was run instead.`);
    return built;
  }
  return { name, build: buildAndAim };
}
