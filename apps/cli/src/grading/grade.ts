import { verdictOf } from '@parlor/checks';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { EXIT_CODE, Failure, quotePath } from '../console/failure.js';
import type { Output } from '../console/output.js';
import { workerBeside } from '../console/simulating/block-player.js';
import type { Assignment } from './assignment.js';
import { EXIT_CODES } from './checking/report.js';
import type { GradeFlags } from './flags.js';
import { openClass, openOne, type Download } from './download/open-download.js';
import { loadExam, type Exam } from './exam.js';
import { MarkSheet } from './marks/mark-sheet.js';
import { Records } from './marks/records.js';
import { withStems } from './marks/student.js';
import { feedbackFor } from './output/feedback.js';
import { writeAutograder } from './output/autograder.js';
import { writeResults } from './output/autograder-results.js';
import { asJson } from './output/json.js';
import { OutFolder } from './output/out-folder.js';
import { summaryOf } from './output/summary.js';
import { writeFiles } from './output/write-files.js';
import { isWithin } from './paths.js';
import { loadRoster, type Roster } from './roster/roster.js';
import { withScratch } from './scratch.js';
import { gradeStudents } from './working/grade-students.js';
import { findOwnAnswers } from './working/own-answers.js';
import { settingsFor } from './working/settings.js';

/** A `parlor grade` command line. */
interface Request {
  readonly assignment: Assignment;
  /** A module that has the worker beside it. */
  readonly workerHome: string;
  readonly download: string | undefined;
  readonly flags: GradeFlags;
}

/** `parlor grade`. Every file that it is given is read before any student is run. */
export async function grade(request: Request, output: Output): Promise<void> {
  const { assignment, workerHome, flags } = request;
  const exam = await loadExam(assignment, flags);
  if (flags.gradescope !== undefined)
    return output.print(writeAutograder(flags.gradescope, exam, workerHome));
  const roster =
    flags.roster === undefined
      ? undefined
      : await loadRoster(flags.roster, assignment.id, flags.column);

  const path = request.download ?? flags.one ?? '';
  const download = flags.one === undefined ? await openClass(path) : openOne(path);
  try {
    if (flags.out !== undefined) refuseToWriteIn(path, flags.out);
    const gradeInto = async (folder: string): Promise<void> => {
      const out = new OutFolder(folder);
      const { sheet, kept } = await mark(download, exam, out, { workerHome, path });
      await deliver(sheet, { flags, out, roster, kept }, output);
    };
    await (flags.out === undefined
      ? withScratch(({ home }) => gradeInto(home))
      : gradeInto(flags.out));
  } finally {
    download.close();
  }
}

async function mark(
  download: Download,
  exam: Exam,
  out: OutFolder,
  { workerHome, path }: { workerHome: string; path: string },
): Promise<{ sheet: MarkSheet; kept: number }> {
  const records = new Records(out);
  const students = withStems(download.submissions);
  const whose = exam.flags.one === undefined ? 'a class' : 'one student';
  const seed = records.begin(
    `the ${exam.assignment.id} marks of ${whose}`,
    students.map(({ stem }) => stem),
    exam.flags.seed,
  );
  const kept = await gradeStudents(students, {
    exam,
    records,
    settings: settingsFor(exam, seed, [path, out.path]),
    ownAnswers: findOwnAnswers(out.path, students),
    worker: workerBeside(workerHome, 'grade-worker'),
  });
  const heading = { title: exam.assignment.id, seed, rubric: exam.rubric };
  return { sheet: new MarkSheet(heading, students, records, download.skipped), kept };
}

/** Hands the marks over, in every form that was asked for. */
async function deliver(
  sheet: MarkSheet,
  {
    flags,
    out,
    roster,
    kept,
  }: { flags: GradeFlags; out: OutFolder; roster?: Roster; kept: number },
  output: Output,
): Promise<void> {
  const warnings = flags.out === undefined ? [] : writeFiles(sheet, out, roster);
  const [first] = sheet;
  const only = flags.one === undefined ? undefined : first;
  if (only) process.exitCode = EXIT_CODES[verdictOf(only.checks)];
  if (only && flags.gradescopeResults !== undefined)
    writeResults(flags.gradescopeResults, only, sheet);

  if (flags.json) for (const piece of asJson(sheet)) await output.write(piece);
  else if (only) await output.write(feedbackFor(only, sheet));
  else
    for (const line of summaryOf(sheet, { out: out.path, kept, column: roster?.title }))
      await output.write(`${line}\n`);
  await output.flush();
  for (const warning of warnings) process.stderr.write(`Warning: ${warning}\n`);
}

function refuseToWriteIn(download: string, out: string): void {
  let existing = resolve(out);
  while (!existsSync(existing)) existing = dirname(existing);
  const real = resolve(realpathSync(existing), relative(existing, out));
  if (!isWithin(realpathSync(download), real)) return;
  throw new Failure(
    `Error: --out: ${quotePath(out)} is inside ${quotePath(download)}, which is never changed. Choose a folder outside it.`,
    EXIT_CODE.badUsage,
  );
}
