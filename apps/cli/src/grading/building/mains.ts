// Which of a student's files is the assignment, when a test, an old copy or a helper could be run too.
import { posix } from 'node:path';
import { isBelow } from '../paths.js';
import { isAside } from './language.js';
import { LANGUAGES } from './languages.js';
import { prefer, type Wish } from '../prefer.js';
import type { Project } from './project.js';
import { folderOf, reachedFrom, stemOf, type Source } from './sources.js';

const MAIN_NAME = /main|driver|^(app|index|program|run)$/i;
const READS_INPUT = /\b(input|stdin|readline|fileinput|readFileSync\(\s*0)\b/;

/** Every file at which a program could start. */
export function possibleMains(project: Project): Source[] {
  const languages = new Set(project.sources.map(({ language }) => language));
  return [...languages].flatMap((id) => LANGUAGES[id].mainsIn(project.sourcesIn(id)));
}

/** There are several only if nothing speaks for one of them. */
export function likeliestMains(project: Project): Source[] {
  const { root } = project;
  const isInKnownLanguage: Wish<Source> = ({ language }) => language !== 'script';
  const isNoHelper: Wish<Source> = (main) =>
    isCompiled(main) || isNamedAsMain(main) || readsInput(main, project);
  const isNotAside: Wish<Source> = ({ path }) => !isAside(posix.relative(root, path));
  const isOutermost: Wish<Source> = (main, rest) =>
    !rest.some((other) => isBelow(folderOf(other), folderOf(main)));
  const isBestNamedOfFolder: Wish<Source> = (main, rest) =>
    isNamedAsMain(main) ||
    !rest.some((other) => folderOf(other) === folderOf(main) && isNamedAsMain(other));

  const wishes = [
    isInKnownLanguage,
    isNoHelper,
    isNotAside,
    isCompiled,
    isOutermost,
    isBestNamedOfFolder,
  ];
  return [...prefer(possibleMains(project), wishes)];
}

export function isCompiled({ language }: Source): boolean {
  return LANGUAGES[language].isCompiled;
}

function isNamedAsMain(main: Source): boolean {
  return MAIN_NAME.test(stemOf(main));
}

function readsInput(main: Source, project: Project): boolean {
  const { importedBy } = LANGUAGES[main.language];
  const sources = project.sourcesIn(main.language);
  const parts = reachedFrom(main, (source) => importedBy?.(source, sources) ?? []);
  return parts.some(({ code }) => READS_INPUT.test(code));
}
