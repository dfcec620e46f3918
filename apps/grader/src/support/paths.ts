import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, posix, relative, resolve, sep } from 'node:path';

/** Where a path leads once its links are followed. Its end need not be there yet. */
export function realPathOf(path: string): string {
  let existing = resolve(path);
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  return resolve(realpathSync(existing), relative(existing, path));
}

/** Whether `path` is `folder` or lies below it. Links are not looked into. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The files in a folder and below it, in order, with `/` between the names. Links are left out. */
export function filesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      if (!entry.isDirectory()) return entry.isFile() ? entry.name : [];
      return filesBelow(join(folder, entry.name)).map((path) => `${entry.name}/${path}`);
    })
    .sort();
}

/** For paths in a student's copy, whose top is `.`. */
export function isBelow(folder: string, path: string): boolean {
  return path !== folder && (folder === '.' || path.startsWith(`${folder}/`));
}

/** The deepest folder of a student's copy that holds all these files. */
export function commonFolder(files: readonly string[]): string {
  const [first = [], ...others] = files.map((file) => file.split('/').slice(0, -1));
  const parting = first.findIndex((name, depth) => others.some((it) => it[depth] !== name));
  return posix.join('.', ...(parting === -1 ? first : first.slice(0, parting)));
}

/** Whether a file is for people to read, and so no part of a program. */
export function isDocument(path: string): boolean {
  return /\.(pdf|docx?|odt|rtf|pages|html?|md|txt|png|jpe?g|csv|xlsx?|pptx?|toml)$/i.test(path);
}
