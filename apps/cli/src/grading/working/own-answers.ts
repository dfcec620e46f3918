import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { quotePath } from '../../console/failure.js';

export const ANSWERS_FOLDER: string = 'answers';

/** The path of each student's own answers file, by stem. It warns of any that is nobody's. */
export function findOwnAnswers(out: string, stems: readonly string[]): Map<string, string> {
  const folder = join(out, ANSWERS_FOLDER);
  const found = new Map<string, string>();
  const names = existsSync(folder) ? readdirSync(folder) : [];
  for (const name of names.filter((name) => !name.startsWith('.'))) {
    const wanted = name
      .normalize()
      .toLowerCase()
      .replace(/\.txt$/, '');
    const stem = stems.find((it) => `${it.toLowerCase()}.toml` === wanted);
    if (stem) found.set(stem, join(folder, name));
    else {
      process.stderr.write(
        `Warning: ${quotePath(join(folder, name))} is nobody’s. Name it as the student’s feedback file is, but with .toml.\n`,
      );
    }
  }
  return found;
}
