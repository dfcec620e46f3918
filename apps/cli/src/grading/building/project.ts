import { posix } from 'node:path';
import { C } from './c.js';
import { JAVA } from './java.js';
import { isAside, type Language } from './language.js';
import { NODE, TYPESCRIPT } from './node.js';
import { PYTHON } from './python.js';
import { SCRIPT } from './script.js';
import { folderOf, readSources, stemOf, type LanguageId, type Source } from './sources.js';

export const LANGUAGES: Readonly<Record<LanguageId, Language>> = {
  c: C,
  java: JAVA,
  typescript: TYPESCRIPT,
  python: PYTHON,
  node: NODE,
  script: SCRIPT,
};

const MAIN_NAME = /main|driver|^(app|index|program|run)$/i;
const READS_INPUT = /\b(input|stdin|readline|fileinput|readFileSync|read|cin|Scanner)\b/;
const DOCUMENT = /\.(pdf|docx?|odt|rtf|pages|html?|md|txt|png|jpe?g)$/i;

/** A student's files, read before any of their code has run. */
export class Project {
  readonly sources: readonly Source[];

  constructor(
    folder: string,
    readonly files: readonly string[],
  ) {
    this.sources = readSources(folder, files);
  }

  get hasOnlyDocuments(): boolean {
    return this.files.every((file) => DOCUMENT.test(file));
  }

  /** The deepest folder that holds all but the documents. */
  get root(): string {
    return commonFolder(this.files.filter((file) => !DOCUMENT.test(file)));
  }

  sourcesIn(language: LanguageId): Source[] {
    return this.sources.filter((source) => source.language === language);
  }

  /** Where the work most likely starts. There are several only if nothing speaks for one of them. */
  mains(): Source[] {
    const all = Object.entries(LANGUAGES).flatMap(([id, { mainsIn }]) =>
      mainsIn(this.sourcesIn(id as LanguageId)),
    );
    const { root } = this;
    const likeliest = prefer(all, [
      ({ language }): boolean => language !== 'script',
      ({ path }): boolean => !isAside(posix.relative(root, path)),
      ({ language }): boolean => LANGUAGES[language].isCompiled,
      (main, rest): boolean => !rest.some((it) => isBelow(folderOf(it), folderOf(main))),
    ]);
    const isBestOfFolder = (main: Source): boolean =>
      prefer(
        likeliest.filter((it) => folderOf(it) === folderOf(main)),
        [
          (it): boolean => MAIN_NAME.test(stemOf(it)),
          (it): boolean => LANGUAGES[it.language].isCompiled || READS_INPUT.test(it.code),
        ],
      ).includes(main);
    return likeliest.filter(isBestOfFolder);
  }
}

/** Narrows by each wish in turn, but never to nothing. */
export function prefer<Choice>(
  choices: readonly Choice[],
  wishes: readonly ((choice: Choice, rest: readonly Choice[]) => boolean)[],
): readonly Choice[] {
  return wishes.reduce((rest, wish) => {
    const wished = rest.filter((choice) => wish(choice, rest));
    return wished.length > 0 ? wished : rest;
  }, choices);
}

export function commonFolder(files: readonly string[]): string {
  const [first = [], ...others] = files.map((file) => file.split('/').slice(0, -1));
  const parting = first.findIndex((name, depth) => others.some((it) => it[depth] !== name));
  return posix.join('.', ...(parting === -1 ? first : first.slice(0, parting)));
}

export function isBelow(folder: string, path: string): boolean {
  return path !== folder && (folder === '.' || path.startsWith(`${folder}/`));
}
