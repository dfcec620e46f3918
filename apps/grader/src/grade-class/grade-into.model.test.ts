// A term of random downloads, resubmissions, edits and interruptions, beside a model of whose mark is what.
import fc from 'fast-check';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { newFolder } from '../../test/files.js';
import { gradeInProcess, tableIn } from '../../test/in-process.js';
import { filesBelow } from '../support/paths.js';

/** As after a kill, nothing more is written once these have been used up. */
const disk = vi.hoisted(() => ({ writesLeft: Infinity }));
vi.mock('atomically', async (original) => {
  const { writeFile } = await original();
  return {
    writeFile: (path, data, options) =>
      disk.writesLeft-- > 0
        ? writeFile(path, data, { ...options, fsync: false })
        : Promise.reject(new Error('killed')),
  };
});

const STUDENTS = [
  { name: 'lee', id: '101' },
  { name: 'lee', id: '102' },
  { name: 'Lee', id: '103' },
  { name: 'ada', id: '104' },
];
const FAULTS = { '': 100, ends: 95, limit: 90, examples: 80, build: 0 };
const faultOf = ({ who, version }) => Object.keys(FAULTS)[(who + 2 * version) % 5];
const pointsOf = (handIn) => `${FAULTS[faultOf(handIn)]}`;
/** Ends up in the student's notes, which shows whose work a row is about. */
const fileOf = ({ who, version }) => `w${who}v${version}.c`;

const SITES = {
  Canvas: {
    pathOf: ({ name, id }, it) => `${name}_${id}_${9000 + 10 * it.version + it.who}_${fileOf(it)}`,
    isLater: (version, seen) => version > Math.max(...seen),
    roster: ['Student,ID,Section,Mark (1)', ...STUDENTS.map(({ name, id }) => `${name},${id},A,`)],
    markIn: (row) => row['Mark (1)'],
  },
  Moodle: {
    pathOf: ({ name, id }, it) => `${name}_${id}_assignsubmission_file/${fileOf(it)}`,
    isLater: (version, seen) => !seen.includes(version),
    roster: ['Identifier,Full name,Grade', ...STUDENTS.map((it) => `P ${it.id},${it.name},`)],
    markIn: (row) => row.Grade,
  },
  'plain folders': {
    pathOf: ({ id }, it) => `s${id}/${fileOf(it)}`,
    isLater: (version, seen) => !seen.includes(version),
    roster: ['Student,ID,Section,Mark (1)', ...STUDENTS.map(({ id }) => `s${id},${id},A,`)],
    markIn: (row) => row['Mark (1)'],
  },
};

const handIn = fc.record({ who: fc.nat(STUDENTS.length - 1), version: fc.nat(3) });
const step = fc.record({
  download: fc.uniqueArray(handIn, { minLength: 1, selector: ({ who }) => who }),
  killedAfter: fc.option(fc.nat(30), { freq: 2 }),
  edited: fc.option(fc.nat(), { freq: 2 }),
});

const filesForPeople = (out) => filesBelow(out).filter((path) => !path.startsWith('.parlor'));
const textsIn = (out, paths) => paths.map((path) => readFileSync(join(out, path), 'utf8'));

/** In by-hand.csv, the last cell is a comment. */
function edit(out, path, words) {
  writeFileSync(join(out, path), textsIn(out, [path])[0].trimEnd() + words);
}

/** The hand-in that each student's record on the disk is about. */
function recordedIn(out) {
  const folder = join(out, '.parlor/marks');
  const records = textsIn(folder, existsSync(folder) ? readdirSync(folder) : []).map(JSON.parse);
  return records.map(({ notes }) => notes[0]);
}

test.each(Object.entries(SITES))(
  'from %s, no mark is lost or on another’s row',
  async (_, site) => {
    const term = fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 7 }), async (steps) => {
      const [out, edits] = [newFolder(), []];
      /** For each student, the versions that have counted. The last one does now. */
      const seen = STUDENTS.map(() => []);
      const current = () =>
        seen.flatMap((versions, who) => (versions.length ? { who, version: versions.at(-1) } : []));

      for (const { download, killedAfter, edited } of steps) {
        const ours = filesForPeople(out).filter((path) => !path.startsWith('edited'));
        if (edited !== null && ours.length > 0) {
          edits.push(`edit ${edits.length};`);
          edit(out, ours[edited % ours.length], edits.at(-1));
        }

        disk.writesLeft = killedAfter ?? Infinity;
        const files = download.map((it) => [
          site.pathOf(STUDENTS[it.who], it),
          `fails ${faultOf(it)}`,
        ]);
        const isDone = await gradeInProcess(Object.fromEntries(files), out, {
          roster: site.roster,
        }).then(
          () => true,
          (error) => (error.message.includes('killed') ? false : Promise.reject(error)),
        );

        // A killed run may have got to any of its students, and to nobody else.
        for (const it of download.filter(({ who, version }) => site.isLater(version, seen[who])))
          if (isDone || recordedIn(out).includes(fileOf(it))) seen[it.who].push(it.version);
        expect(recordedIn(out).sort()).toEqual(current().map(fileOf));
        const everything = textsIn(out, filesForPeople(out)).join();
        expect(edits.filter((words) => !everything.includes(words))).toEqual([]);
        const setAside = filesForPeople(out).filter((path) => path.startsWith('edited'));
        expect(textsIn(out, setAside).filter((text) => !/edit \d+;/.test(text))).toEqual([]);
        if (isDone) expectFilesToShow(current(), out, site);
      }
    });
    await fc.assert(term, { numRuns: 10 });
  },
);

function expectFilesToShow(handIns, out, site) {
  const rows = tableIn(out, 'grades.csv').map((it) => [
    it.id || it.student.slice(1),
    it.points,
    it.notes,
  ]);
  expect(rows.sort()).toEqual(handIns.map((it) => [STUDENTS[it.who].id, pointsOf(it), fileOf(it)]));

  const feedback = textsIn(join(out, 'feedback'), readdirSync(join(out, 'feedback')));
  expect(feedback.map((text) => /(\d+) of 100.*Note: (\S+)/s.exec(text).slice(1)).sort()).toEqual(
    handIns.map((it) => [pointsOf(it), fileOf(it)]).sort(),
  );

  const expected = STUDENTS.map((_, who) => handIns.filter((it) => it.who === who).map(pointsOf));
  expect(tableIn(out, 'upload.csv').map(site.markIn)).toEqual(expected.map(String));
}
