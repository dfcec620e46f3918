import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from '../../../grader/test/files.js';
import { inRepo, parlor, run } from './run.js';
import { needs } from './systems.js';

export { fileOf, folderOf, newFolder, zipOf } from '../../../grader/test/files.js';

export const example = (path) => readFileSync(inRepo(`examples/class/${path}`), 'utf8');
export const testProgram = (name) => readFileSync(inRepo(`apps/cli/test/programs/${name}`), 'utf8');
export const has = (tool) =>
  needs(tool, run(tool, ['--version']).status === 0)('some tests', 'they run it');

export const HAS_SANDBOX =
  process.platform === 'linux' &&
  run('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status === 0;

/** The words that start `parlor grade`, in a sandbox where there is one. */
export const gradeWords = (assignment, ...args) => [
  ...['grade', assignment, ...args],
  ...(HAS_SANDBOX ? [] : ['--no-sandbox']),
];
export const parlorGrade = (...words) => parlor(gradeWords(...words));

/** A circle in Node that is right, and one that fails `limit`. */
export const FAULTY = example('student-4/circle.js');
export const RIGHT = FAULTY.replace("=== 'ADD'", "=== 'ADD' && seats.length < 20");

export const SILENT = 'process.stdin.resume();';

/** Grades a class. `points` are the checks' totals. They and `student` are by name. */
export function grade(download, flags = [], { out = newFolder(), assignment = 'circle' } = {}) {
  const args = [assignment, download, '--out', out, '--seed', '1', '--json', ...flags];
  const { status, stdout, stderr } = parlorGrade(...args);
  if (status !== 0) throw new Error(stderr);
  const { students, skipped } = JSON.parse(stdout);
  return {
    students,
    skipped,
    stderr,
    out,
    points: Object.fromEntries(students.map(({ name, checked }) => [name, checked.points])),
    student: (name) => students.find((it) => it.name === name),
    read: (name) => readFileSync(join(out, name), 'utf8'),
  };
}
