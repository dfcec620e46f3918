import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../../test/files.js';
import {
  byItsOwnWord,
  CIRCLE,
  gradeInProcess as grade,
  tableIn,
  textIn,
} from '../../test/in-process.js';

const CLASS = { 'ada_101_9001_a.c': 'fails limit', 'lee_LATE_102_9002_a.c': 'right' };
const rubric = 'limit = 30\nends = 10\n[by_hand]\nstyle = 10\n[late]\npercent = 10';
const roster = ['Student,ID,Section,Circle (1)', 'Points Possible,,,50', 'Ada,101,,', 'Lee,102,,'];
const DECIDED = 'student,style,limit,adjust,comment\nada,8,20,-1,"=Nice, <b>"\nlee,10,,,\n';

async function marked() {
  const { out } = await grade(CLASS, undefined, { rubric });
  return folderOf({ 'by-hand.csv': DECIDED }, out);
}

test('a mark is blank until a person has given its parts, with the checks’ total beside it', async () => {
  const { out, points } = await grade(CLASS, undefined, { rubric });
  expect(points).toEqual({ ada: null, lee: null });
  expect(tableIn(out, 'grades.csv')[0]).toMatchObject({ points: '', checks: '10', style: '' });
  expect(textIn(out, 'feedback/ada.txt')).toContain('The checks give 10 of 40.');
  expect(textIn(out, 'by-hand.csv')).toBe(
    '\ufeffstudent,style,adjust,late,comment\nada,,,,\nlee,,,,\n',
  );
});

test('decisions reach every file, and no program runs again', async () => {
  const { out, ran, points } = await grade(CLASS, await marked(), { roster });
  expect([ran, points]).toEqual([[], { ada: 37, lee: 45 }]);
  expect(tableIn(out, 'grades.csv')).toMatchObject([
    { points: '37', checks: '30', style: '8', limit: '20 by hand', comment: "'=Nice, <b>" },
    { points: '45', late: 'yes', 'late penalty': '5' },
  ]);
  expect(textIn(out, 'upload.csv')).toContain('Ada,101,,37\nLee,102,,45');
  expect(textIn(out, 'feedback/ada.txt')).toMatch(
    /37 of 50.*limit +by hand +20 of 30.*style +by hand +8 of 10.*grader: -1.*=Nice, <b>/s,
  );
  expect(textIn(out, 'feedback/lee.txt')).toContain('Late, 10% of the maximum: -5');
  expect(textIn(out, 'report.html')).toContain('=Nice, &lt;b>');
  expect(textIn(out, 'by-hand.csv')).toBe(DECIDED);
});

test('a fault in by-hand.csv is named, and nothing is run or changed', async () => {
  const out = await marked();
  const before = ['grades.csv', '.parlor/run.json'].map((it) => textIn(out, it));
  const lower = { rubric: rubric.replace('style = 10', 'style = 9') };
  await expect(grade({ 'cy_103_9003_a.c': '' }, out, lower)).rejects.toThrow(
    'by-hand.csv: line 3: style must be a number from 0 to 9',
  );
  expect(['grades.csv', '.parlor/run.json'].map((it) => textIn(out, it))).toEqual(before);
  expect(readdirSync(join(out, 'work'))).toEqual(['ada', 'lee']);
});

test('a part that a new rubric lacks keeps its cells, which count again with the old one', async () => {
  const out = await marked();
  await grade(CLASS, out, { rubric: 'limit = 30\n[by_hand]\ndesign = 5' });
  const { warnings } = await grade(CLASS, out);
  expect(warnings).toContainEqual(
    expect.stringContaining('This rubric has no points for "style".'),
  );
  expect(tableIn(out, 'by-hand.csv')[0]).toMatchObject({ style: '8', design: '' });
  expect((await grade(CLASS, out, { rubric })).points).toEqual({ ada: 37, lee: 45 });
});

test('whoever resubmits after being marked is flagged until they are marked again', async () => {
  const [out, later] = [await marked(), { 'ada_101_9005_a.c': 'fails ends' }];
  const flagged = async (given) =>
    (await grade(later, out, given)).marks.flatMap((it) => (it.isResubmitted ? it.stem : []));
  expect([await flagged(), await flagged({ seed: 5 })]).toEqual([['ada'], ['ada']]);
  expect(tableIn(out, 'grades.csv')[0]).toMatchObject({
    points: '27',
    reason: expect.stringContaining('handed in again after they were marked by hand'),
  });
  folderOf({ 'by-hand.csv': DECIDED.replace('8,20', '8,').replace('Nice', 'Fine') }, out);
  expect(await flagged()).toEqual(['ada']);
  folderOf({ 'by-hand.csv': DECIDED.replace('8,20,-1', '9,,') }, out);
  expect(await flagged()).toEqual([]);
});

test('other checks never bring other points to a folder that has a rubric of its own', async () => {
  const points = { ...CIRCLE.rubric.points, rates: 10 };
  const assignment = { ...CIRCLE, rubric: { ...CIRCLE.rubric, points } };
  await expect(grade(CLASS, await marked(), { assignment })).rejects.toThrow('or a --rubric');
  const { marks } = await grade(CLASS, (await grade(CLASS)).out, { assignment });
  expect(marks[0].outOf).toBe(110);
});

test('points that were given out of another maximum are flagged, until they change or that comes back', async () => {
  const out = await marked();
  const flagged = async (given) =>
    (await grade(CLASS, out, given)).marks.flatMap((it) => (it.givenOutOf.length ? it.stem : []));
  expect(await flagged({ rubric: rubric.replace('style = 10', 'style = 20') })).toEqual([
    'ada',
    'lee',
  ]);
  expect(tableIn(out, 'grades.csv')[0].reason).toContain('Their 8 for style was given out of 10');
  folderOf({ 'by-hand.csv': DECIDED.replace('lee,10', 'lee,20') }, out);
  expect(await flagged()).toEqual(['ada']);
  folderOf({ 'by-hand.csv': DECIDED }, out);
  expect(await flagged({ rubric })).toEqual([]);
});

test.each([
  ['is spelt otherwise', ['Style = 20']],
  ['was left out for a time', ['design = 5', 'style = 20']],
])('another maximum is flagged also if the part %s', async (_, parts) => {
  const out = await marked();
  for (const part of parts) await grade(CLASS, out, { rubric: rubric.replace('style = 10', part) });
  expect(tableIn(out, 'grades.csv')[0].reason).toMatch(/Their 8 for style was given out of 10/i);
});

test('whoever was late is still late with a later hand-in and no roster', async () => {
  const roster = ['Identifier,Full name,Status,Grade', 'Participant 1,Ada,1 day late,'];
  const { out } = await grade({ 'Ada_1_assignsubmission_file/a.c': '' }, undefined, { roster });
  const { marks } = await grade({ 'Ada_1_assignsubmission_file/a.c': 'mended' }, out);
  expect(marks[0].late).toBe(true);
});

test('a group is late only if all its members are', async () => {
  const isLate = async (...statuses) => {
    const rows = statuses.map((status, at) => `Participant ${at + 1},P${at},${status},Red,`);
    const roster = ['Identifier,Full name,Status,Group,Grade', ...rows];
    return (await grade({ 'Red_9_assignsubmission_file/a.c': '' }, undefined, { roster })).marks[0]
      .late;
  };
  expect([
    await isLate('1 day late', 'Submitted'),
    await isLate('1 day late', '1 day late'),
  ]).toEqual([false, true]);
});

test('a regrade, or a resubmission before any marking, flags nobody', async () => {
  const { out } = await grade(CLASS, undefined, { rubric });
  await grade({ 'ada_101_9005_a.c': 'right' }, out);
  const { marks } = await grade(CLASS, folderOf({ 'by-hand.csv': DECIDED }, out), { seed: 9 });
  expect(marks.map(({ isResubmitted }) => isResubmitted)).toEqual([false, false]);
});

test('what a person saves while the class is being run is kept, and counts', async () => {
  const { out } = await grade(CLASS, undefined, { rubric });
  const examine = (job) => folderOf({ 'by-hand.csv': DECIDED }, out) && byItsOwnWord(job);
  const { points } = await grade({ 'cy_103_9003_a.c': '' }, out, { examine });
  expect(points).toEqual({ ada: 37, cy: null, lee: 45 });
  expect(tableIn(out, 'by-hand.csv').map(({ style }) => style)).toEqual(['8', '10', '']);
});

test('work/ has the hand-in that counts, and one that a person has changed is set aside', async () => {
  const { out } = await grade(CLASS);
  folderOf({ 'work/lee/a.c': 'my notes' }, out);
  await grade(CLASS, out, { seed: 2 });
  expect([textIn(out, 'work/lee/a.c'), existsSync(join(out, 'edited'))]).toEqual([
    'my notes',
    false,
  ]);

  const { warnings } = await grade({ 'ada_101_9005_b.c': 'new', 'lee_102_9006_b.c': 'new' }, out);
  await grade(CLASS, out);
  expect(['ada', 'lee'].map((it) => readdirSync(join(out, 'work', it)))).toEqual([
    ['b.c'],
    ['b.c'],
  ]);
  const kept = readdirSync(join(out, 'edited'));
  expect(kept.map((it) => textIn(out, `edited/${it}/a.c`))).toEqual(['my notes']);
  expect(warnings).toEqual([expect.stringContaining('was not as Parlor had left it')]);
});
