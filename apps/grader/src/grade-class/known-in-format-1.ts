// A folder of format 1 has no digest of a hand-in, only a fingerprint of its files and settings together.
import type { Findings } from '../assignment.js';
import type { StudentRecord } from '../marks/record.js';
import type { Records } from '../marks/records.js';
import { stemsFor } from '../marks/student.js';
import type { Submission } from '../submissions/find-submissions.js';
import { unpack } from '../submissions/unpack.js';
import { withScratchFolder } from '../support/scratch.js';
import { fingerprintOf, type Settings } from './options.js';

const TOOLS = ['c++', 'c', 'make', 'javac', 'java', 'python', 'node'];
const USUAL_TIMEOUTS = [5, 10];

/** Whether these files are what format 1 graded, with this run's settings or the likeliest others. */
export function wasGradedInFormat1(
  { format1 }: StudentRecord,
  settings: Settings,
  files: { readonly digest: string; readonly answers: readonly Uint8Array[] },
): boolean {
  if (!format1) return false;
  const toolbox = Object.fromEntries(
    Object.entries(settings.toolbox).filter(([id]) => TOOLS.includes(id)),
  );
  const changes: Partial<Settings>[][] = [
    USUAL_TIMEOUTS.map((timeout) => ({ timeout })),
    [{ sandbox: settings.sandbox ? undefined : { bubblewrap: '', shown: [], covered: [] } }],
    [{ commands: {} }],
    [{ ownFlags: [] }],
  ];
  const likely = changes.reduce<Settings[]>(
    (all, ways) => all.flatMap((one) => [one, ...ways.map((way) => ({ ...one, ...way }))]),
    [{ ...settings, version: '0.1.0', seed: format1.seed, toolbox }],
  );
  return likely.some((it) =>
    [files.answers, []].some(
      (answers) => fingerprintOf(it, files.digest, answers) === format1.fingerprint,
    ),
  );
}

/** Work that could not be built got no fingerprint, and is known only by the reason. */
export function wasUnbuiltInFormat1({ format1 }: StudentRecord, { checks }: Findings): boolean {
  return format1?.fingerprint === null && format1.reason === checks[0]?.reason;
}

/** Gives its author back to each record whose row was missing from grades.csv, if this download has its very files. */
export async function identifyInFormat1(
  submissions: readonly Submission[],
  records: Records,
  settings: Settings,
  scratchFolder: string,
): Promise<void> {
  for (const submission of submissions) {
    for (const stem of stemsFor(submission)) {
      const record = records.byStem.get(stem);
      if (!record?.format1 || record.author.id !== null) continue;
      const { copy } = await withScratchFolder(
        (folder) => unpack(submission, folder),
        scratchFolder,
      );
      const isTheirs = wasGradedInFormat1(record, settings, { digest: copy.digest, answers: [] });
      const { name, id, site } = submission;
      // One with no fingerprint has no mark to lose.
      if (isTheirs || record.format1.fingerprint === null)
        await records.amend(stem, { ...record, author: { name, id, site } });
    }
  }
}
