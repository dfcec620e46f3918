import { existsSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join, normalize, resolve } from 'node:path';
import { IS_WINDOWS } from '../support/platform.js';
import { withScratchFolder } from '../support/scratch.js';
import { findProgram, type Program } from './program.js';

/** Lends out the program as it is run from a new folder that holds only `files`. It still finds its own. */
export async function withFiles<Result>(
  program: Program,
  files: Readonly<Record<string, string>>,
  use: (moved: Program) => Promise<Result>,
): Promise<Result> {
  const home = resolve(program.folder ?? '.');
  const absolute = (path: string): string =>
    path !== '' && !Object.hasOwn(files, normalize(path)) && existsSync(resolve(home, path))
      ? resolve(home, path)
      : path;
  // An argument may be a path, a flag with a path, or a list of paths such as Java's -cp takes.
  const relocate = (argument: string): string => {
    const [, flag = '', paths = ''] = /^(-[\w-]+=)?(.*)$/s.exec(argument) ?? [];
    return flag + paths.split(delimiter).map(absolute).join(delimiter);
  };
  const searchPath = (name: string): Record<string, string> => ({
    [name]: [process.env[name] ?? [], home].flat().join(delimiter),
  });
  const found = findProgram(program);
  // One that cannot start is left where it is, so that the reason fits what was typed.
  if (found === undefined) return use(program);

  return withScratchFolder((folder) => {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    return use({
      ...program,
      file: !IS_WINDOWS && program.file === basename(program.file) ? program.file : found,
      args: program.args.map(relocate),
      folder,
      // For `java Driver` and `python3 -m driver`, which look in the current folder.
      variables: { ...searchPath('CLASSPATH'), ...searchPath('PYTHONPATH') },
    });
  });
}
