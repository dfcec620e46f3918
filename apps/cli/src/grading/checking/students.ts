import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cannotRead, Failure, quotePath } from '../../console/failure.js';
import type { Program } from '../running/program.js';

/** Folders that tools leave behind. */
const NOBODYS = /^\.|^__(MACOSX|pycache__)$/;

/** One row of a gradebook. */
export interface Student {
  readonly name: string;
  readonly program: Program;
}

/** A student for each subfolder, in order of name. */
export function studentsIn(folder: string, program: Program): Student[] {
  let names: string[];
  try {
    names = readdirSync(folder).filter(
      (name) => !NOBODYS.test(name) && isFolder(join(folder, name)),
    );
  } catch (error) {
    throw cannotRead(folder, error);
  }
  if (names.length === 0) {
    throw new Failure(`Error: ${quotePath(folder)} has no subfolders. Give each student one.`);
  }
  return names
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => ({ name, program: { ...program, folder: join(folder, name) } }));
}

/** A link that leads nowhere counts, so that its student gets a row that says so. */
function isFolder(path: string): boolean {
  return !existsSync(path) || statSync(path).isDirectory();
}
