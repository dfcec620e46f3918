import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { fileOf, folderOf, newFolder, zipOf } from '../../test/files.js';
import { needsPerson } from '../marks/mark.js';
import { byItsOwnWord, CIRCLE, gradeInProcess as grade, tableIn } from '../../test/in-process.js';

const CLASS = { 'ada_101_9001_a.c': 'fails limit', 'lee_102_9002_a.c': 'right' };
const moodle = (name, text) => ({ [`${name}_assignsubmission_file/a.c`]: text });
const feedbackIn = (out) => readdirSync(join(out, 'feedback')).sort();

describe('a second download', () => {
  test('adds a namesake, and leaves the first one’s files their names', async () => {
    const { out } = await grade(CLASS);
    const { points, changes, ran } = await grade({ 'lee_103_9003_a.c': 'fails ends' }, out);
    expect(points).toEqual({ ada: 90, 'lee (102)': 100, 'lee (103)': 95 });
    expect(feedbackIn(out)).toEqual(['ada.txt', 'lee.txt', 'lee_103.txt']);
    expect([changes, ran]).toEqual([['lee (103): new, with 95.'], ['lee_103']]);
  });

  test('replaces a hand-in, whatever the student is now called, and the first undoes nothing', async () => {
    const { out } = await grade(CLASS);
    const later = await grade({ 'smith_LATE_101_9005_a.c': 'right' }, out);
    expect(later.changes).toEqual(['smith: a later hand-in, from 90 to 100, once named ada.']);
    const again = await grade(CLASS, out);
    expect(again.marks).toEqual(later.marks);
    expect(again.changes).toEqual([
      'smith: this is an earlier hand-in, so it was not used. To use it, delete .parlor/marks/ada.json first.',
    ]);
  });

  test('from Canvas is not later for being unseen', async () => {
    const { out } = await grade(CLASS);
    const older = { 'ada_101_8000_a.c': 'right', 'lee_102_text.html': 'untold' };
    expect((await grade(older, out)).points).toEqual({ ada: 90, lee: 100 });
  });

  test('counts when the grader has mended a file, or unpacked it beside its zip', async () => {
    const download = { 'ada_101_9001_a.zip': zipOf({ 'a.c': 'fails build' }) };
    const { out } = await grade(download);
    expect((await grade({ ...download, 'ada/a.c': 'right' }, out)).points).toEqual({ ada: 100 });
  });

  test('counts when it is one mended file of the hand-in, whatever the others’ ids', async () => {
    const download = { 'ada_101_9001_a.c': 'fails build', 'ada_101_9002_essay.pdf': '' };
    const { out } = await grade(download);
    await grade({ 'ada_101_9001_a.c': 'right' }, out);
    expect((await grade(download, out)).points).toEqual({ ada: 100 });
  });

  test('from Moodle knows a renamed student, but not a participant with a group’s number', async () => {
    const { out } = await grade({
      ...moodle('Team A_12', 'right'),
      ...moodle('Ada One_7', 'right'),
    });
    const second = { ...moodle('Bo A_12', 'fails build'), ...moodle('Ada Smith_7', 'fails ends') };
    expect((await grade(second, out)).points).toEqual({
      'Ada Smith': 95,
      'Bo A': 0,
      'Team A': 100,
    });
  });

  test('from Moodle knows a renamed group by the worksheet, and not another that takes its name', async () => {
    const roster = [
      'Identifier,Full name,Status,Group,Grade',
      'Participant 1,Ann,Submitted,Owls,',
      'Participant 2,Bo,No submission,Team A,',
    ];
    const { out } = await grade(moodle('Team A_1', 'right'));
    folderOf({ 'by-hand.csv': 'student,adjust\nTeam A,-5' }, out);
    expect((await grade(moodle('Team A_1', 'right'), out, { roster })).upload.count).toBe(0);
    const { points, upload } = await grade(moodle('Owls_1', 'right'), out, { roster });
    expect([points, upload.count]).toEqual([{ Owls: 95 }, 1]);
    expect(upload.text).toContain('Ann,Submitted,Owls,95');
  });

  test('gives the name of someone who was removed only to them', async () => {
    const [first, second] = [{ 'lee_102_9001_a.c': '' }, { 'lee_103_9002_a.c': '' }];
    const { out } = await grade(first);
    rmSync(join(out, '.parlor/marks/lee.json'));
    expect((await grade(second, out)).ran).toEqual(['lee_103']);
    expect((await grade({ ...first, ...second }, out)).ran).toEqual(['lee']);
  });

  test('is known again in a zip, below a folder, or without Moodle’s folders', async () => {
    const { out } = await grade(moodle('Ada_7', 'fails limit'));
    await grade(moodle('Ada_7', 'right'), out);
    const old = zipOf({ 'class/Ada_7_assignsubmission_file_a.c': 'fails limit' });
    expect((await grade(fileOf('old.zip', old), out)).points).toEqual({ Ada: 100 });
  });

  test('never takes another site’s id, or a bare name, for a student’s', async () => {
    const { out } = await grade(CLASS);
    const { marks, warnings } = await grade({ ...moodle('Cy_101', ''), 'lee/a.c': 'untold' }, out);
    expect(marks.map(({ stem, points }) => `${stem} ${points}`)).toEqual([
      'lee_2 null',
      'ada 90',
      'Cy 100',
      'lee 100',
    ]);
    expect(warnings[0]).toContain('lee and lee (102) have a row each');
  });

  test('keeps the folder’s points and each student’s seed, and tells of other settings', async () => {
    const rubric = 'limit = 3\nends = 1';
    const { out } = await grade(CLASS, undefined, { rubric, seed: 1, inWords: '--run ./a' });
    const { points, warnings } = await grade({ 'cy_104_9004_a.c': 'right' }, out, { seed: 2 });
    expect(points).toEqual({ ada: 1, cy: 4, lee: 4 });
    expect(readFileSync(join(out, 'feedback/ada.txt'), 'utf8')).toContain('Seed: 1');
    expect(warnings).toEqual([expect.stringContaining('2 in the folder had "--run ./a"')]);
  });

  test('with other checks is refused, or leaves blank those who lack one', async () => {
    const points = { ...CIRCLE.rubric.points, rates: 10 };
    const assignment = { ...CIRCLE, rubric: { ...CIRCLE.rubric, points } };
    const [{ out }, late] = [await grade(CLASS), { 'cy_104_9004_a.c': 'fails build' }];
    await expect(grade(late, out, { assignment })).rejects.toThrow('holds marks for the checks');
    const again = await grade(late, out, {
      assignment,
      rubric: 'rates = 1',
    });
    expect(again.points).toEqual({ ada: null, lee: null, cy: 0 });
  });

  test('of another assignment is refused', async () => {
    const { out } = await grade(CLASS);
    const assignment = { ...CIRCLE, id: 'jumanji' };
    await expect(grade(CLASS, out, { assignment })).rejects.toThrow('holds the circle marks');
  });

  test('does not forget who Moodle’s worksheet said was late, until an extension', async () => {
    const sheet = (status) => ['Identifier,Full name,Status,Grade', `Participant 7,Ada,${status},`];
    const [download, out] = [moodle('Ada_7', 'right'), newFolder()];
    const isLate = async (roster) => (await grade(download, out, { roster })).marks[0].late;
    expect(await isLate(sheet('Submitted for grading - 1 day late'))).toBe(true);
    expect([await isLate(), await isLate(sheet('No submission'))]).toEqual([true, true]);
    expect(await isLate(sheet('Submitted for grading - Extension granted'))).toBe(false);
  });
});

test('whoever lost points for what could not be seen is listed for a person, after the blanks', async () => {
  const examine = async (job) => {
    const { checks } = await byItsOwnWord(job);
    const hidden = (it) =>
      it.id === 'limit' && job.files[0] === 'b.c' ? { ...it, after: 'ends' } : it;
    return { checks: checks.map(hidden), notes: [] };
  };
  const download = {
    ...CLASS,
    'zed_103_9003_b.c': 'fails limit ends',
    'zoe_104_9004_a.c': 'untold',
  };
  const { marks } = await grade(download, undefined, { examine });
  expect(marks.map((it) => `${it.name} ${needsPerson(it)}`)).toEqual([
    'zoe true',
    'zed true',
    'ada false',
    'lee false',
  ]);
});

test('a result stays when the same work cannot be graded again', async () => {
  const { out } = await grade(CLASS, undefined, { seed: 1 });
  const examine = async () => ({
    checks: [{ id: 'build', result: 'cannot-tell', reason: 'No compiler.', evidence: '' }],
    notes: [],
  });
  const { points, changes } = await grade(CLASS, out, { seed: 2, examine });
  expect(points).toEqual({ ada: 90, lee: 100 });
  expect(changes[0]).toMatch(/^ada: .* its last result stays\. No compiler\.$/);
});

test('without .parlor/students everyone is run again, and without their record one is gone', async () => {
  const { out } = await grade({ ...CLASS, 'cy_103_9003_a.c': '', 'di_104_9004_a.c': '' });
  rmSync(join(out, '.parlor/students'), { recursive: true });
  rmSync(join(out, '.parlor/marks/di.json'));
  expect((await grade(CLASS, out)).ran).toEqual(['ada', 'lee']);
  expect(feedbackIn(out)).toEqual(['ada.txt', 'cy.txt', 'lee.txt']);
});

test('a damaged record is named, and nothing is written', async () => {
  const { out } = await grade(CLASS);
  folderOf({ '.parlor/marks/lee.json': '{"author":' }, out);
  await expect(grade({ 'cy_1_2_a.c': '' }, out)).rejects.toThrow('lee.json" is damaged');
  expect(tableIn(out, 'grades.csv').map(({ student }) => student)).toEqual(['ada', 'lee']);
});

test('of two runs at once, the second waits', async () => {
  const out = newFolder();
  await Promise.all([grade(CLASS, out), grade({ 'lee_103_9003_a.c': '' }, out)]);
  expect(tableIn(out, 'grades.csv').map(({ id }) => id)).toEqual(['101', '102', '103']);
  expect(['edited', '.parlor/lock'].filter((name) => existsSync(join(out, name)))).toEqual([]);
});

describe('a folder of format 1', () => {
  const caseOf = (name) => fileURLToPath(new URL(`../../cases/format-1/${name}`, import.meta.url));
  const FIRST = caseOf('class');
  const POINTS = { 'Ada One': 3.5, 'Ben Two': null, 'lee (1)': 7.5, 'lee (2)': 3.5, typo: 0 };
  const LATE = { 'cy_9_9009_a.c': 'right' };
  function copyOfFolder(changed = {}) {
    const out = newFolder();
    cpSync(caseOf('marks'), out, { recursive: true });
    return folderOf(changed, out);
  }

  test('opens whole, with the points of its rubric', async () => {
    const out = copyOfFolder();
    const feedback = () =>
      ['Ada One', 'lee_2', 'typo'].map((it) =>
        readFileSync(join(out, `feedback/${it}.txt`), 'utf8'),
      );
    const [rows, before] = [tableIn(out, 'grades.csv'), feedback()];
    expect((await grade(LATE, out)).points).toEqual({ ...POINTS, cy: 7.5 });
    expect(tableIn(out, 'grades.csv')).toEqual(
      expect.arrayContaining(rows.map((row) => expect.objectContaining(row))),
    );
    expect(
      feedback().map((text) =>
        text.replace(/^(The rule: |Not checked: |Your program was run by .*\n).*\n/gm, ''),
      ),
    ).toEqual(before);
    expect(existsSync(join(out, 'edited'))).toBe(false);
  });

  test('keeps its points when a check is added, until a rubric gives that some', async () => {
    const points = { ...CIRCLE.rubric.points, extra: 5 };
    const assignment = { ...CIRCLE, newerChecks: ['extra'], rubric: { ...CIRCLE.rubric, points } };
    const { out, points: kept } = await grade(LATE, copyOfFolder(), { assignment });
    expect(kept).toEqual({ ...POINTS, cy: 7.5 });
    expect((await grade(LATE, out, { assignment, rubric: 'extra = 1' })).ran).toEqual(['cy']);
  });

  test('runs again only what was not built', async () => {
    const { ran, changes } = await grade(FIRST, copyOfFolder());
    expect([ran, changes]).toEqual([['Ben Two', 'typo'], ['typo: graded again, from 0 to 7.5.']]);
  });

  test.each([[{}], [{ timeout: 9, seed: 2, commands: { run: './a' } }]])(
    'knows its download after a resubmission, given with %j',
    async (flags) => {
      const later = { ...moodle('Ada One_4', 'fails examples'), ...moodle('Ben Two_5', 'right') };
      const { out } = await grade(later, copyOfFolder());
      const { points } = await grade(FIRST, out, flags);
      expect(points).toMatchObject({ 'Ada One': 5, 'Ben Two': 7.5 });
    },
  );

  test('knows a student who has a new name, and not a namesake', async () => {
    const { points } = await grade(
      { 'smith_2_9100_a.c': 'right', 'typo_8_9101_a.c': 'right' },
      copyOfFolder(),
    );
    expect(points).toEqual({
      'Ada One': 3.5,
      'Ben Two': null,
      lee: 7.5,
      smith: 7.5,
      'typo (3)': 0,
      'typo (8)': 7.5,
    });
  });

  test.each([
    ['saved by a spreadsheet', 'student;id;late;points\nlee;2;yes;9\ntypo;3;no;0\nlee;1;no;9\n'],
    ['written over', 'my own marks'],
  ])('keeps each one’s mark with grades.csv %s', async (_, text) => {
    const { out } = await grade(
      { 'Ada One_6_9100_a.c': 'right' },
      copyOfFolder({ 'grades.csv': text }),
    );
    const { marks } = await grade(FIRST, out);
    expect(marks.map(({ id, points }) => `${id}: ${points}`).sort()).toEqual([
      '1: 7.5',
      '2: 3.5',
      '3: 7.5',
      '4: 3.5',
      '5: null',
      '6: 7.5',
    ]);
  });

  test('asks for its rubric if its feedback is gone', async () => {
    const out = copyOfFolder();
    rmSync(join(out, 'feedback'), { recursive: true });
    await expect(grade(LATE, out)).rejects.toThrow('Give its --rubric.');
    expect((await grade(LATE, out, { rubric: 'limit = 1' })).points).toMatchObject({
      'lee (1)': 1,
      'lee (2)': 0,
    });
  });
});
