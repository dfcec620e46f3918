import { basename, posix } from 'node:path';
import { openFolder } from '../download/open-folder.js';
import { isBelow } from '../paths.js';
import { findProgram, type Program } from '../running/program.js';
import { C } from './c.js';
import { isAside } from './language.js';
import { prefer } from '../prefer.js';
import type { Project } from './project.js';
import { folderOf, type Source } from './sources.js';
import type { Workshop } from './workshop.js';

const INSTEAD = 'so its sources were compiled without it';

/** The programs that the student's makefile makes. None if it has none that works, and then a note says why. */
export async function makeWithOwnFile(
  main: Source,
  project: Project,
  shop: Workshop,
): Promise<Program[]> {
  const [makefile] = project.makefiles
    .filter((path) => isBelow(folderOf({ path }), main.path))
    .sort((one, other) => other.split('/').length - one.split('/').length);
  if (makefile === undefined) return [];
  if (!shop.has('make')) {
    shop.notes.push(`The grader’s computer has no make, ${INSTEAD}.`);
    return [];
  }

  const folder = folderOf({ path: makefile });
  const command = {
    file: shop.tool('make'),
    args: ['-f', posix.basename(makefile)],
    folder: shop.pathOf(folder),
  };
  // A makefile may run the game, and wait for ever.
  const { isOk, errors } = await shop.step(command, { share: 0.5 });
  const made = programsMadeIn(folder, project, shop);
  // Many call their only program "test".
  const hasTests = C.mainsIn(project.sourcesIn('c')).some(
    (it) => it !== main && isAside(posix.basename(it.path)),
  );
  if (hasTests && made.length > 0 && made.every(({ file }) => isAside(basename(file)))) {
    shop.notes.push(`Its makefile made only its tests, ${INSTEAD}.`);
    return [];
  }
  if (isOk && made.length > 0) return made;

  const cause = errors.split('\n').find((line) => /\berror:|cannot find|\*\*\*|^It /.test(line));
  const outcome = made.length > 0 ? 'but the program that it had made by then was used' : INSTEAD;
  shop.notes.push(
    isOk
      ? `Its makefile made no program, ${INSTEAD}.`
      : `Its makefile failed, ${outcome}. ${cause?.replace(/^It /, 'Make was stopped, as it ') ?? ''}`.trim(),
  );
  return made;
}

/** The programs that have appeared in a folder, which is also where they run. */
export function programsMadeIn(folder: string, project: Project, shop: Workshop): Program[] {
  const made = openFolder(shop.scratch.copy)
    .items.filter(({ kind, path }) => kind === 'file' && isBelow(folder, path))
    .map(({ path }) => path)
    .filter((path) => !project.files.includes(path) && !/\.(o|so|dylib|dll)$/.test(path))
    .filter((path) => findProgram({ file: shop.pathOf(path), args: [] }));
  return prefer(made, [(path): boolean => !isAside(posix.basename(path))]).map((path) => ({
    file: shop.pathOf(path),
    args: [],
    folder: shop.pathOf(folder),
  }));
}
