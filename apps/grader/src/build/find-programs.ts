import { posix, relative } from 'node:path';
import { isDocument } from '../support/paths.js';
import type { Program } from '../run/program.js';
import {
  alreadyBuilt,
  MOST_PROGRAMS,
  namesOf,
  programsMadeIn,
  type Candidate,
} from './candidate.js';
import { fromSource } from './from-source.js';
import { GivenCommand, type Commands } from './given-command.js';
import { LANGUAGES } from './languages/index.js';
import { isCompiled, likeliestMains } from './mains.js';
import { isNotFound, NotBuilt } from './not-built.js';
import type { Project } from './project.js';
import type { Builder } from './builder.js';

/** make has an exit code of its own, and tells of the one that it was given. */
const MAKE_FOUND_NO_PROGRAM = /\*\*\* .*Error (127|9009)$/m;

/** Finds what there is to check, building as much as that takes. Throws `NotBuilt`. */
export async function candidatesIn(
  project: Project,
  builder: Builder,
  commands: Commands,
): Promise<Candidate[]> {
  requireSource(project);
  for (const { name, mend } of LANGUAGES) mend?.(project.sourcesIn(name), builder);
  const isBuilt = commands.build !== undefined;
  if (isBuilt) await runBuild(new GivenCommand(commands.build), project, builder);
  if (commands.run === undefined) return programsOf(project, builder, isBuilt);

  const run = new GivenCommand(commands.run);
  const folder = run.folderIn(project, builder);
  const needsNoBuild =
    isBuilt || run.ownFiles.length > 0 || !likeliestMains(project).some(isCompiled);
  if (folder !== undefined && needsNoBuild)
    return [alreadyBuilt(run.programIn(folder, project, builder), builder)];
  const programs = await programsOf(project, builder, isBuilt);
  return programs
    .filter(({ isSpare }) => !isSpare)
    .map((candidate) => startedBy(run, candidate, project, builder));
}

function requireSource({ files }: Project): void {
  if (files.length === 0) throw new NotBuilt('no program', 'No source was handed in.');
  if (files.every(isDocument))
    throw new NotBuilt(
      'unreadable hand-in',
      `Only text was handed in, and no source: ${namesOf(files.map((path) => posix.basename(path)))}.`,
    );
}

async function runBuild(command: GivenCommand, project: Project, builder: Builder): Promise<void> {
  const { isOk, exitCode, errors } = await builder.step(
    command.programIn(project.root, project, builder),
  );
  if (isOk) return;
  if (!isNotFound(exitCode) && !MAKE_FOUND_NO_PROGRAM.test(errors))
    throw new NotBuilt('does not build', 'The build command failed.', errors);
  throw new NotBuilt(
    'missing tool',
    'The --build command needs a program that was not found.',
    errors,
  );
}

/** What `--build` has made, or else what we can. */
async function programsOf(
  project: Project,
  builder: Builder,
  isBuilt: boolean,
): Promise<Candidate[]> {
  const made = isBuilt ? programsMadeIn(project.root, project, builder) : [];
  const found =
    made.length > 0
      ? made.map((it) => alreadyBuilt(it, builder))
      : await fromSource(project, builder);
  const names = found.filter(({ isSpare }) => !isSpare).map(({ name }) => name);
  if (names.length <= MOST_PROGRAMS) return found;
  throw new NotBuilt(
    'several programs',
    `It has ${names.length} programs: ${namesOf(names)}. Choose with --run.`,
  );
}

/** Built our way and started by `--run`, if the files that it names are there by then. */
function startedBy(
  run: GivenCommand,
  { name, build, sanitized }: Candidate,
  project: Project,
  builder: Builder,
): Candidate {
  async function buildAndAim(): Promise<Program> {
    const built = await build();
    const folder =
      run.ownFiles.length > 0
        ? run.folderIn(project, builder)
        : relative(builder.scratch.copy, built.folder ?? '');
    if (folder !== undefined) return run.programIn(folder, project, builder);
    builder.notes.push(`It has no ${namesOf(run.ownFiles)} for --run, so ${name} was run instead.`);
    return built;
  }
  return { name, build: buildAndAim, sanitized };
}
