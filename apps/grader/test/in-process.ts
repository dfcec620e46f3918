// Grades into a folder as `parlor grade` does, but starts no process: each "program" states its own result.
import Papa from 'papaparse';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gradeInto } from '../src/grade-class/grade-into.js';
import { withOutFolder } from '../src/marks/out-folder.js';
import { readRubric } from '../src/marks/rubric.js';
import { Review } from '../src/review/review.js';
import { openClass } from '../src/submissions/open-download.js';
import { readRoster } from '../src/submissions/roster.js';
import { folderOf, newFolder } from './files.js';

const TOPICS = { examples: 20, joins: 10, removals: 10, duplicates: 10, refills: 10, limit: 10 };
const POINTS = { ...TOPICS, mixed: 10, wording: 5, ends: 5 };

/** The assignment of cases/format-1. */
export const CIRCLE = {
  id: 'circle',
  checker: {
    notChecked: 'Not checked: the rest.',
    checks: Object.keys(POINTS).map((id) => ({ id, tests: `It does ${id}.` })),
  },
  rubric: {
    points: { build: 10, ...POINTS },
    byHand: [],
    latePercent: 0,
    expected: { classes: ['Game', 'CircleList', 'Player'], files: [], forbidden: [] },
  },
};

const LISTENER = { warn() {}, onLockWait() {}, onProgress() {} };

const verdict = (id, result, reason = '') => ({ id, result, reason, evidence: '' });

/** A program fails the checks that it names, as in "fails limit ends", or else is "untold". */
export async function byItsOwnWord({ scratch, files }) {
  const text = files.map((file) => readFileSync(join(scratch.copy, file), 'utf8')).join(' ');
  if (/untold|Sorry/.test(text)) {
    const reason = `Only text was handed in, and no source: ${files}.`;
    return { checks: [verdict('build', 'cannot-tell', reason)], notes: [] };
  }
  const failed = /fails (.*)/.exec(text)?.[1].split(' ') ?? [];
  const ids = failed.includes('build') ? ['build'] : Object.keys(CIRCLE.rubric.points);
  const checks = ids.map((id) =>
    failed.includes(id) ? verdict(id, 'fail', 'No.') : verdict(id, 'pass'),
  );
  return { checks, notes: files };
}

/** `download` is a path, or `{ path: content }`. `roster` is its lines, and `rubric` its text. */
export async function gradeInProcess(download, out = newFolder(), given = {}) {
  const { examine = byItsOwnWord, assignment = CIRCLE, roster: lines, rubric, ...others } = given;
  const roster = lines && readRoster(Buffer.from(lines.join('\n')), { assignment: 'circle' });
  const path = typeof download === 'string' ? download : folderOf(download);
  const usual = { seedIfNew: 1, timeout: 5, commands: {}, ownFlags: [], inWords: '', jobs: 2 };
  const task = {
    options: {
      ...usual,
      ...others,
      assignment,
      rubric: rubric && readRubric(Buffer.from(rubric), assignment),
    },
    listener: LISTENER,
    download: await openClass(path, new Set(roster?.people.map(({ id }) => id))),
    roster,
    // As it was when cases/format-1 was graded.
    computer: { toolbox: { node: '/usr/bin/node' } },
    scratchFolder: newFolder(),
    examine,
  };
  const graded = await withOutFolder(out, task.listener, (folder) => gradeInto(folder, task));
  const { marks } = graded.sheet;
  return {
    ...graded,
    out,
    marks,
    points: Object.fromEntries(marks.map(({ label, points }) => [label, points])),
    ran: graded.outcomes.flatMap(({ stem, kind }) => (kind === 'graded' ? stem : [])).sort(),
  };
}

/** Opens a folder as `parlor review` does. `set` edits a cell, and `markOf` gives a mark as the page has it. */
export async function reviewInProcess(out, assignment = CIRCLE) {
  const review = await Review.open(out, async () => assignment, LISTENER);
  const markOf = async (stem) =>
    (await review.classView()).sheet.marks.find((it) => it.stem === stem);
  const handInOf = async (stem) => (await review.studentView(stem))?.handIn;
  const edit = async (stem, field, value, was = '') =>
    review.edit({ stem, handIn: await handInOf(stem), field, value, was });
  const set = (stem, column, ...values) => edit(stem, { kind: 'cell', column }, ...values);
  return { review, markOf, edit, set };
}

export const textIn = (out, name) => readFileSync(join(out, name), 'utf8');

export const tableIn = (out, name) =>
  Papa.parse(textIn(out, name), { header: true, skipEmptyLines: true }).data;
