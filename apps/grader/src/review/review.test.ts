import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { fileOf, folderOf, newFolder } from '../../test/files.js';
import {
  byItsOwnWord,
  CIRCLE,
  gradeInProcess as grade,
  reviewInProcess as open,
} from '../../test/in-process.js';
import { tableIn, textIn } from '../../test/in-process.js';

const CLASS = { 'ada_101_9001_a.c': 'fails limit', 'lee_102_9002_a.c': 'right' };
const rubric = 'limit = 30\n[by_hand]\nstyle = 10';
const roster = ['Student,ID,Section,Circle (1)', 'Points Possible,,,40', 'Ada,101,,', 'Lee,102,,'];

async function opened(download = CLASS, given = {}) {
  const { out } = await grade(download, undefined, { rubric, roster, ...given });
  return { out, ...(await open(out, given.assignment)) };
}

test('an edit is in by-hand.csv at once, and then in every file', async () => {
  const { out, review, set } = await opened();
  expect(await set('ada', 'style', '7,5')).toMatchObject({ kind: 'saved', mark: { points: 7.5 } });
  expect(tableIn(out, 'by-hand.csv')[0].style).toBe('7.5');
  expect((await review.classView()).isWritten).toBe(false);
  await review.writeFiles();
  expect((await review.classView()).isWritten).toBe(true);
  expect(textIn(out, 'upload.csv')).toContain('Ada,101,,7.5');
  expect(textIn(out, 'feedback/ada.txt')).toContain('7.5 of 40');
});

test('the page is told whom the roster says each mark is for', async () => {
  const { review } = await opened();
  expect(Object.fromEntries((await review.classView()).people)).toEqual({
    ada: ['Ada'],
    lee: ['Lee'],
  });
});

test('two servers and a spreadsheet may edit at once, but not one cell unseen', async () => {
  const { out, set } = await opened();
  const other = await open(out);
  folderOf({ 'by-hand.csv': 'student;adjust\nlee;-1' }, out);
  await Promise.all([
    set('ada', 'style', '1'),
    other.set('lee', 'style', '2'),
    set('lee', 'comment', 'Hi'),
  ]);
  expect(await other.set('ada', 'style', '9')).toMatchObject({
    kind: 'clash',
    mark: { points: 1 },
  });
  expect(await other.markOf('lee')).toMatchObject({ points: 31, comment: 'Hi' });
});

test.each([
  ['ada', 'style', '11', 'from 0 to 10'],
  ['ada', 'student', 'lee', 'The rubric has no "student".'],
  ['../ada', 'style', '1', 'no longer in the folder'],
])('%s’s %s cannot be %s', async (stem, column, value, reason) => {
  const { out, set } = await opened();
  const before = textIn(out, 'by-hand.csv');
  expect(await set(stem, column, value)).toEqual({
    kind: 'refused',
    reason: expect.stringContaining(reason),
  });
  expect(textIn(out, 'by-hand.csv')).toBe(before);
});

test('a faulty by-hand.csv is never written over', async () => {
  const { out, review, set } = await opened();
  folderOf({ 'by-hand.csv': 'student,style\nadam,1' }, out);
  await expect(set('ada', 'style', '1')).rejects.toThrow('line 2: No student is called "adam"');
  expect(await review.writeFiles()).toContain('line 2');
  expect(textIn(out, 'by-hand.csv')).toBe('student,style\nadam,1');
});

test('a stale copy that is saved over the page’s edit is noticed, and a new value is not', async () => {
  const { out, set, markOf } = await opened();
  await set('ada', 'style', '8');
  await set('lee', 'style', '8');
  folderOf({ 'by-hand.csv': 'student,style\nada,\nlee,9' }, out);
  expect([(await markOf('ada')).reverted, (await markOf('lee')).reverted]).toEqual([
    [{ column: 'style', value: '8' }],
    [],
  ]);
  expect((await grade(CLASS, out, { roster })).warnings).toEqual([
    expect.stringContaining('ada: The review page had saved style as "8"'),
    expect.stringContaining('1 has no mark yet'),
  ]);
  await set('ada', 'style', '');
  expect((await markOf('ada')).reverted).toEqual([]);
});

test('a remark reaches the feedback with its line, and outlasts a resubmission, which a look settles', async () => {
  const { out, review, markOf, edit } = await opened();
  const { handIn } = await markOf('ada');
  const field = { kind: 'remark', handIn, file: 'a.c', line: 1, code: 'fails limit' };
  await edit('ada', field, 'Count them.');
  await review.writeFiles();
  expect(textIn(out, 'feedback/ada.txt')).toContain('a.c:1: Count them.\n    fails limit');

  await grade({ 'ada_101_9005_a.c': 'right' }, out);
  expect(textIn(out, 'feedback/ada.txt')).toContain('a.c:1, of an earlier hand-in: Count them.');
  const later = await markOf('ada');
  const look = await edit('ada', { kind: 'look' }, later.look);
  expect([later.isResubmitted, look.mark.isResubmitted]).toEqual([true, false]);
});

test('an edit that was made for an earlier hand-in is held back', async () => {
  const { out, review, markOf } = await opened();
  const { handIn } = await markOf('ada');
  await grade({ 'ada_101_9005_a.c': 'right' }, out);
  const field = { kind: 'cell', column: 'style' };
  const result = await review.edit({ stem: 'ada', handIn, field, value: '1', was: '' });
  expect(result).toMatchObject({ kind: 'clash', mark: { points: null } });
});

test('what the page entered for a part or a check that has lost its points flags nobody', async () => {
  const { out, set, markOf } = await opened();
  await Promise.all([
    set('ada', 'style', '8'),
    set('ada', 'limit', '20'),
    set('ada', 'comment', 'caf\ufffd'),
  ]);
  const { warnings } = await grade(CLASS, out, { rubric: 'ends = 5' });
  expect(await markOf('ada')).toMatchObject({ points: 5, reverted: [], comment: 'caf?' });
  expect(warnings[0]).toContain('no points for "style" or "limit"');
});

test('after a run that did not finish, edits are kept and no file is written', async () => {
  const { out, review, set } = await opened();
  const examine = () => Promise.reject(new Error('killed'));
  await expect(grade({ 'cy_103_9003_a.c': '' }, out, { examine })).rejects.toThrow('killed');
  await set('ada', 'style', '8');
  expect(await review.writeFiles()).toContain('did not finish');
  expect((await grade(CLASS, out)).points.ada).toBe(8);
});

test('only a student’s own files are served, and none as a page', async () => {
  const files = { 'a.html': '<script>', 'b.svg': '<svg>', 'c.pdf': '%PDF', 'd.docx': 'PK\0\0' };
  const { out, review } = await opened({ 'ada/a.c': '', 'lee/a.c': '' });
  folderOf(files, join(out, 'work/ada'));
  if (process.platform !== 'win32') symlinkSync(fileOf('secret', 'x'), join(out, 'work/ada/link'));
  const typeOf = async (path, stem = 'ada') => (await review.file(stem, path))?.type.split(';')[0];
  expect(await Promise.all(Object.keys(files).map((it) => typeOf(it)))).toEqual([
    ...['text/plain', 'text/plain', 'application/pdf', 'application/octet-stream'],
  ]);
  const outside = [typeOf('link'), typeOf('../lee/a.c'), typeOf('grades.csv', '..')];
  expect(await Promise.all(outside)).toEqual([undefined, undefined, undefined]);
});

test('a part links to where its guide or its name says, in code and not in a comment', async () => {
  const assignment = {
    ...CIRCLE,
    guides: { style: { asks: 'Neat.', where: [{ line: /tidy\(/ }] } },
  };
  const download = {
    'ada/a.c': '// tidy()\nint tidy();\nvoid recover();',
    'ada/Recovery.pdf': '',
    'lee/a.c': '',
  };
  const { review } = await opened(download, { assignment, rubric: `${rubric}\nrecovery = 1` });
  expect((await review.studentView('ada')).parts).toEqual([
    { name: 'style', asks: 'Neat.', places: [{ file: 'a.c', line: 2 }] },
    { name: 'recovery', places: [{ file: 'Recovery.pdf' }, { file: 'a.c', line: 3 }] },
  ]);
});

test('a folder of format 1 opens with its own points, and is unchanged until it is edited', async () => {
  const out = newFolder();
  cpSync(fileURLToPath(new URL('../../cases/format-1/marks', import.meta.url)), out, {
    recursive: true,
  });
  const withParts = {
    ...CIRCLE,
    rubric: { ...CIRCLE.rubric, byHand: [{ name: 'style', worth: 5 }] },
  };
  const [before, { review, set }] = [readdirSync(out), await open(out, withParts)];
  await review.writeFiles();
  expect(readdirSync(out)).toEqual(before);
  expect((await set('lee_2', 'adjust', '1')).mark).toMatchObject({ points: 4.5, outOf: 7.5 });
});

test('a folder with no marks is refused, and nothing is written in it', async () => {
  const out = newFolder();
  await expect(open(out)).rejects.toThrow('has no marks in it');
  expect(readdirSync(out)).toEqual([]);
});

test('a mark that was let stand is in doubt again if a regrade hides other checks', async () => {
  const hiding = (hidden) => async (job) => {
    const { checks, notes } = await byItsOwnWord(job);
    const lost = { result: 'fail', after: 'ends' };
    return { notes, checks: checks.map((it) => (it.id === hidden ? { ...it, ...lost } : it)) };
  };
  const { out, edit, markOf } = await opened(CLASS, { examine: hiding('joins') });
  await edit('lee', { kind: 'look' }, (await markOf('lee')).look);
  await grade(CLASS, out, { seed: 2, examine: hiding('joins') });
  expect((await markOf('lee')).isLookedAt).toBe(true);
  await grade(CLASS, out, { seed: 3, examine: hiding('limit') });
  expect((await markOf('lee')).isLookedAt).toBe(false);
});
