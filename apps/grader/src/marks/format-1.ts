// Opens a folder of format 1, whose records have findings, but not whose they are or what they are worth.
import { withoutFormulaGuard } from '@parlor/delimited';
import { quotePath } from '@parlor/input';
import Papa from 'papaparse';
import * as v from 'valibot';
import { buildResultOf, type Rubric } from '../assignment.js';
import { inOrderOfName } from '../submissions/find-submissions.js';
import type { Author } from '../submissions/site.js';
import { readSiteName } from '../submissions/sites.js';
import { UsageError } from '../support/errors.js';
import { score } from './mark.js';
import type { OutFolder } from './out-folder.js';
import { RECORD_1, RUN, type RUN_1, type RunRecord, type StudentRecord } from './record.js';
import { withStems } from './student.js';

const FEEDBACK_ROW = /^(\w+) +(?:pass|FAIL|cannot tell) +\S+ of ([\d.e-]+)/gm;

export type Run1 = v.InferOutput<typeof RUN_1>;

interface Row extends Author {
  readonly isLate: boolean;
  readonly points: string;
}

export function assignmentOf(run: RunRecord | Run1): string {
  if ('format' in run) return run.assignment;
  return /^the (\S+) marks/.exec(run.subject)?.[1] ?? run.subject;
}

/** Writes the records of format 2. If it is killed, it can start again. `usual` is left out if a rubric was given. */
export async function migrate(out: OutFolder, old: Run1, usual?: Rubric): Promise<RunRecord> {
  const rows = new Map(withStems(rowsIn(out), new Map()).map((row) => [row.stem, row]));
  // A record with neither was never a mark, or was dropped by a later download.
  const stems = out
    .namesIn('students')
    .filter((it) => rows.has(it) || out.read(`feedback/${it}.txt`));
  const points = pointsIn(out, stems);
  const unbuilt: string[] = [];

  for (const stem of stems) {
    const [row, held] = [rows.get(stem), out.recall(`students/${stem}`, RECORD_1)];
    if (!held) continue;
    const { fingerprint, ...found } = held;
    const now = usual && score({ ...found, isLate: false }, usual);
    if (!points && now && row?.points && Number(row.points) !== now.points)
      throw new UsageError(
        `--out: ${quotePath(out.path)} was graded with other points, and its feedback does not say which. Give its --rubric.`,
      );
    const record: StudentRecord = {
      author: authorOf(row ?? { name: stem, id: null, site: null }),
      isLate: row?.isLate ?? false,
      handIns: { earlier: [] },
      format1: { seed: old.seed, fingerprint, reason: found.checks[0]?.reason ?? '' },
      seed: old.seed,
      ...found,
    };
    await out.keep(`marks/${stem}`, record);
    if (buildResultOf(found) === 'fail') unbuilt.push(stem);
  }
  const run = v.parse(RUN, {
    format: 2,
    assignment: assignmentOf(old),
    seed: old.seed,
    rubric: points && { points },
  });
  await out.keep('run', run);
  // Format 1 misread some of Canvas's file names, so a build that failed is tried again.
  for (const stem of unbuilt) await out.forget(`students/${stem}`);
  return run;
}

/** The rows of grades.csv, which a spreadsheet may have saved, in the order that gave them their stems. */
function rowsIn(out: OutFolder): Row[] {
  const { data } = Papa.parse<Partial<Record<string, string>>>(out.read('grades.csv') ?? '', {
    header: true,
    skipEmptyLines: 'greedy',
  });
  const rows = data.map(({ student = '', id, late, points = '' }) => ({
    name: withoutFormulaGuard(student),
    id: id || null,
    site: null,
    isLate: late === 'yes',
    points: points.replace(',', '.'),
  }));
  return rows.sort(inOrderOfName);
}

/** Format 1 took part of some file names, a quiz's or the default group's, for the student's. */
function authorOf({ name, id }: Author): Author {
  const read = readSiteName(id === null ? name : `${name}_${id}_1_file`);
  const isMisread = read && (id === null || (read.id !== id && read.ownName === 'file'));
  return isMisread ? { name: read.name, id: read.id, site: read.site } : { name, id, site: null };
}

/** Only feedback says what each check was worth, and only for a program that was built. */
function pointsIn(out: OutFolder, stems: readonly string[]): Record<string, number> | undefined {
  for (const stem of stems) {
    const [, table = ''] = out.read(`feedback/${stem}.txt`)?.split(/\r?\n\r?\n/) ?? [];
    const rows = [...table.matchAll(FEEDBACK_ROW)];
    if (rows.length > 1) return Object.fromEntries(rows.map(([, id = '', of]) => [id, Number(of)]));
  }
  return undefined;
}
