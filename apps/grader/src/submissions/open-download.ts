import { realpathSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { quotePath } from '@parlor/input';
import { GradingError, cannot } from '../support/errors.js';
import { readSiteName } from './sites.js';
import { findSubmissions, submissionBy, type Submission } from './find-submissions.js';
import { ARCHIVE_ENDING, type Item, type Skipped } from './item.js';
import { itemOnDisk, openFolder } from './open-folder.js';
import { openZip } from './open-zip.js';

const MOST_STUDENTS = 2000;

/** The work to be graded. It is only ever read. */
export interface Download {
  readonly submissions: readonly Submission[];
  readonly skipped: readonly Skipped[];
  readonly warnings: readonly string[];
}

/** A class, as a folder or a zip. `knownIds` are those in the roster. */
export async function openClass(path: string, knownIds: ReadonlySet<string>): Promise<Download> {
  const items = await openContents(path);
  const { submissions, skipped, mayBeSections } = findSubmissions(items, knownIds);
  const count = submissions.length;
  const warnings: string[] = [];
  if (count === 1 && submissions[0]?.site === null)
    warnings.push(
      `${quotePath(path)} was read as one student’s work. If it is more, give the folder or zip that has each student at its top.`,
    );
  if (count > 1 && mayBeSections)
    warnings.push(
      `Each folder in ${quotePath(path)} was read as one student’s work. If they are sections, grade each by itself.`,
    );
  if (count > 0 && count <= MOST_STUDENTS) return { submissions, skipped, warnings };
  throw new GradingError(
    count === 0
      ? `${quotePath(path)} has no students in it. Each needs a folder, a zip, or files as Canvas or Moodle names them. For one student’s work, add --one.`
      : `${quotePath(path)} has ${count.toLocaleString('en')} students, and the most is ${MOST_STUDENTS.toLocaleString('en')}. Grade it in parts.`,
  );
}

/** One student's folder, zip or file. */
export function openOne(
  path: string,
  knownIds: ReadonlySet<string>,
): Download & { readonly submissions: [Submission] } {
  try {
    const name = basename(resolve(path));
    const site = readSiteName(name, knownIds);
    const item = itemOnDisk(realpathSync(path), name);
    const parts =
      item.kind === 'folder'
        ? openFolder(path).map((item) => ({ item, place: item.path }))
        : [{ item, place: site?.ownName || name, fileId: site?.fileId }];
    const submission = submissionBy(
      [{ name, isFolder: item.kind === 'folder', site }],
      name.replace(ARCHIVE_ENDING, '').normalize(),
      parts,
    );
    return { submissions: [submission], skipped: [], warnings: [] };
  } catch (error) {
    throw cannot('read', path, error);
  }
}

async function openContents(path: string): Promise<Item[]> {
  try {
    return statSync(path).isDirectory() ? openFolder(path) : await openZip(path);
  } catch (error) {
    if (error instanceof Error && 'errno' in error) throw cannot('read', path, error);
    throw new GradingError(
      `${quotePath(path)} is neither a folder nor a whole zip. If it is a zip, download it again.`,
    );
  }
}
