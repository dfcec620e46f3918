import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { quotePath } from '../../console/failure.js';
import type { Student } from '../marks/student.js';

export const ANSWERS_FOLDER: string = 'answers';

/** The path of each student's own answers file, for those who have one. It warns of any that is nobody's. */
export function findOwnAnswers(out: string, students: readonly Student[]): Map<Student, string> {
  const folder = join(out, ANSWERS_FOLDER);
  const found = new Map<Student, string>();
  const names = existsSync(folder) ? readdirSync(folder) : [];
  for (const name of names.filter((name) => !name.startsWith('.'))) {
    const wanted = name
      .normalize()
      .toLowerCase()
      .replace(/\.txt$/, '');
    const student = students.find(({ stem }) => `${stem.toLowerCase()}.toml` === wanted);
    if (student) found.set(student, join(folder, name));
    else {
      process.stderr.write(
        `Warning: ${quotePath(join(folder, name))} is nobody’s. Name it as the student’s feedback file is, but with .toml.\n`,
      );
    }
  }
  return found;
}
