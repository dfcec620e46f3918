// What a person needs beside a mark: the student's files, and the runs that their feedback quotes.
import { mkdir, writeFile } from 'node:fs/promises';
import type { WholeRun } from '../assignment.js';
import { digestOf, WORK, type OutFolder } from '../marks/out-folder.js';
import type { Student } from '../marks/student.js';
import { unpack } from '../submissions/unpack.js';

/** It is unpacked afresh, as a build changes its copy. */
export function keepWork(out: OutFolder, student: Student, handIn: string): Promise<void> {
  return out.place(`${WORK}/${student.stem}`, handIn, async (draft) => {
    await mkdir(draft);
    await unpack(student, draft);
  });
}

export async function keepRuns(
  out: OutFolder,
  stem: string,
  runs: readonly WholeRun[],
): Promise<void> {
  const quoted = runs.filter(({ checks }) => checks.length > 0);
  const text =
    quoted
      .map(
        ({ checks, text }) =>
          `==== The run for ${checks.join(', ')}. What was typed is in « ».\n${text}\n`,
      )
      .join('\n') || 'The feedback quotes no run.\n';
  await out.keep(`runs/${stem}`, runs);
  await out.place(`transcripts/${stem}.txt`, digestOf(text), (draft) => writeFile(draft, text));
}
