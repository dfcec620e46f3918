// Opens a folder of format 1, whose records have findings, but not whose they are or what they are worth.
import { withoutFormulaGuard } from '@parlor/delimited';
import Papa from 'papaparse';
import type * as v from 'valibot';
import type { Findings } from '../assignment.js';
import { inOrderOfName } from '../download/find-submissions.js';
import type { OutFolder } from '../output/out-folder.js';
import type { Author } from '../sites/site.js';
import { buildResultOf } from './mark.js';
import { RECORD_1, type RUN_1, type RunRecord, type StudentRecord } from './record.js';
import { withStems } from './student.js';

const FEEDBACK_ROW = /^(\w+) +(?:pass|FAIL|cannot tell) +\S+ of ([\d.e-]+)/gm;

export function assignmentOf({ subject }: v.InferOutput<typeof RUN_1>): string {
  return /^the (\S+) marks/.exec(subject)?.[1] ?? subject;
}

/** Format 1 has no digest of a hand-in, which is then known by what grading it gives. */
export function digestInFormat1(fingerprint: string | null, { checks }: Findings): string {
  return `format 1: ${fingerprint ?? checks[0]?.reason}`;
}

/** Writes the records of format 2. If it is killed, it can start again. */
export async function migrate(
  out: OutFolder,
  old: v.InferOutput<typeof RUN_1>,
): Promise<RunRecord> {
  const rows = new Map(withStems(authorsIn(out), new Map()).map((row) => [row.stem, row]));
  const stems = out.namesIn('students');
  const unbuilt: string[] = [];
  for (const stem of stems) {
    const { fingerprint, ...found } = out.recall(`students/${stem}`, RECORD_1) ?? {};
    if (!('checks' in found)) continue;
    const row = rows.get(stem);
    const record: StudentRecord = {
      author: row ? { name: row.name, id: row.id, site: null } : null,
      isLate: row?.isLate ?? false,
      handIns: { current: digestInFormat1(fingerprint ?? null, found), earlier: [] },
      seed: old.seed,
      ...found,
    };
    await out.keep(`marks/${stem}`, record);
    if (buildResultOf(found) === 'fail') unbuilt.push(stem);
  }
  const points = pointsIn(out, stems);
  const run: RunRecord = {
    format: 2,
    assignment: assignmentOf(old),
    seed: old.seed,
    rubric: points && { points },
  };
  await out.keep('run', run);
  // Format 1 misread some of Canvas's file names, so a build that failed is tried again.
  for (const stem of unbuilt) await out.forget(`students/${stem}`);
  return run;
}

/** The rows of grades.csv, which a spreadsheet may have saved, in the order that gave them their stems. */
function authorsIn(out: OutFolder): (Author & { isLate: boolean })[] {
  const { data } = Papa.parse<Partial<Record<string, string>>>(out.read('grades.csv') ?? '', {
    header: true,
    skipEmptyLines: 'greedy',
  });
  const authors = data.map(({ student = '', id, late }) => ({
    name: withoutFormulaGuard(student),
    id: id || null,
    site: null,
    isLate: late === 'yes',
  }));
  return authors.sort(inOrderOfName);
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
