// Which of a student's files is the assignment, when a test, an old copy or a helper could be run too.
import { posix } from 'node:path';
import { isBelow } from '../support/paths.js';
import { isAside, isNamedAsMain } from './language.js';
import { isScript, languageOf, LANGUAGES } from './languages/index.js';
import { prefer, type Preference } from '../support/prefer.js';
import type { Project } from './project.js';
import { folderOf, reachedFrom, type Source } from './sources.js';

const READS_INPUT = /\b(input|stdin|readline|fileinput|readFileSync\(\s*0)\b/;

/** Every file at which a program could start. */
export function possibleMains(project: Project): Source[] {
  return LANGUAGES.flatMap(({ name, mainsIn }) => mainsIn(project.sourcesIn(name)));
}

/** There are several only if nothing speaks for one of them. */
export function likeliestMains(project: Project): Source[] {
  const { root } = project;
  const isInKnownLanguage: Preference<Source> = (main) => !isScript(main);
  const isNoHelper: Preference<Source> = (main) =>
    isCompiled(main) || isNamedAsMain(main) || readsInput(main, project);
  const isNotAside: Preference<Source> = ({ path }) => !isAside(posix.relative(root, path));
  const isOutermost: Preference<Source> = (main, rest) =>
    !rest.some((other) => isBelow(folderOf(other), folderOf(main)));
  const isBestNamedOfFolder: Preference<Source> = (main, rest) =>
    isNamedAsMain(main) ||
    !rest.some((other) => folderOf(other) === folderOf(main) && isNamedAsMain(other));

  const preferences = [
    isInKnownLanguage,
    isNoHelper,
    isNotAside,
    isCompiled,
    isOutermost,
    isBestNamedOfFolder,
  ];
  return [...prefer(possibleMains(project), preferences)];
}

export function isCompiled(source: Source): boolean {
  return languageOf(source).isCompiled;
}

function readsInput(main: Source, project: Project): boolean {
  const { importedBy } = languageOf(main);
  const sources = project.sourcesIn(main.language);
  const parts = reachedFrom(main, (source) => importedBy?.(source, sources) ?? []);
  return parts.some(({ code }) => READS_INPUT.test(code));
}
