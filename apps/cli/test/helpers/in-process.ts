// Grades into a folder as `parlor grade` does, but starts no process: each "program" states its own result.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { openClass } from '../../src/grading/download/open-download.js';
import { loadExam } from '../../src/grading/exam.js';
import { gradeInto } from '../../src/grading/grade-into.js';
import { withOutFolder } from '../../src/grading/output/out-folder.js';
import { readRoster } from '../../src/grading/roster/roster.js';
import { circle } from '../../src/variants/circle/command.js';
import { EXAMINER } from '../../src/variants/circle/examiner.js';
import { folderOf, newFolder } from './grading.js';

const check = (id, result) => ({
  id,
  result,
  reason: result === 'pass' ? '' : 'No.',
  evidence: '',
});

/** A program fails the checks that it names, as in "fails limit ends", or else is "untold". */
export async function byItsOwnWord({ scratch, files }) {
  const text = files.map((file) => readFileSync(join(scratch.copy, file), 'utf8')).join(' ');
  if (text.includes('untold')) return { checks: [check('build', 'cannot-tell')], notes: [] };
  const failed = /fails (.*)/.exec(text)?.[1].split(' ') ?? [];
  const ids = failed.includes('build') ? ['build'] : Object.keys(EXAMINER.points);
  return {
    checks: ids.map((id) => check(id, failed.includes(id) ? 'fail' : 'pass')),
    notes: files,
  };
}

/** `download` is a path, or `{ path: content }`. `roster` is its lines. */
export async function gradeInProcess(download, out = newFolder(), options = {}) {
  const {
    examine = byItsOwnWord,
    assignment = circle.assignment,
    roster: lines,
    ...flags
  } = options;
  const roster = lines && readRoster(Buffer.from(lines.join('\n')), { assignment: 'circle' });
  const path = typeof download === 'string' ? download : folderOf(download);
  const task = {
    exam: await loadExam(assignment, { timeout: 5, jobs: 2, ...flags }),
    download: await openClass(path, new Set(roster?.people.map(({ id }) => id))),
    roster,
    // As it was when cases/format-1 was graded.
    computer: { toolbox: { node: '/usr/bin/node' } },
    scratchFolder: newFolder(),
    examine,
  };
  const graded = await withOutFolder(out, (folder) => gradeInto(folder, task)).finally(
    task.download.close,
  );
  const { marks } = graded.sheet;
  return {
    ...graded,
    out,
    marks,
    points: Object.fromEntries(marks.map(({ label, points }) => [label, points])),
    ran: graded.outcomes.flatMap(({ stem, hasRun }) => (hasRun ? stem : [])).sort(),
  };
}

export const tableIn = (out, name) =>
  Papa.parse(readFileSync(join(out, name), 'utf8'), { header: true, skipEmptyLines: true }).data;
