import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cannotRead, Failure, quotePath } from '../../console/failure.js';
import { ARCHIVE_ENDING, type Skipped } from '../download/item.js';
import type { Program } from '../running/program.js';

/** Folders that tools leave behind. */
const NOBODYS = /^\.|^__(MACOSX|pycache__)$/;
const TRY_GRADE = '"parlor grade" opens zips and course sites’ downloads.';

/** One row of a gradebook. */
export interface Student {
  readonly name: string;
  readonly program: Program;
}

/** A student for each subfolder, in order of name, and all else that is there. */
export function studentsIn(
  folder: string,
  program: Program,
): { students: Student[]; skipped: Skipped[] } {
  const students: Student[] = [];
  const skipped: Skipped[] = [];
  try {
    for (const name of readdirSync(folder).sort(
      new Intl.Collator('en', { numeric: true }).compare,
    )) {
      const path = join(folder, name);
      const reason = whyPassedOver(name, path);
      if (reason === undefined) students.push({ name, program: { ...program, folder: path } });
      else skipped.push({ path, reason });
    }
  } catch (error) {
    throw cannotRead(folder, error);
  }
  if (students.length > 0) return { students, skipped };
  const advice = skipped.length > 0 ? ` ${TRY_GRADE}` : '';
  throw new Failure(
    `Error: ${quotePath(folder)} has no subfolders. Give each student one.${advice}`,
  );
}

function whyPassedOver(name: string, path: string): string | undefined {
  if (NOBODYS.test(name)) return 'It is hidden, or a tool left it behind.';
  // A link that leads nowhere counts, so that its student gets a row that says so.
  if (!existsSync(path) || statSync(path).isDirectory()) return undefined;
  return ARCHIVE_ENDING.test(name) ? `It is still packed. ${TRY_GRADE}` : 'It is not a folder.';
}
