import { PDFDocument } from '@cantoo/pdf-lib';
import { gunzipSync, unzipSync } from 'fflate';
import { unpackTar } from 'modern-tar';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, zipOf } from '../../test/files.js';
import { gradeInProcess as grade, tableIn, textIn } from '../../test/in-process.js';
import { asFileOf } from './as-file.js';

const zipIn = (out) => unzipSync(readFileSync(join(out, 'feedback.zip')));
const textOf = (bytes) => Buffer.from(bytes).toString();

test('Canvas gets names that it takes, each on a file of its kind, and whoever it cannot reach is listed', async () => {
  const { out, warnings } = await grade({
    'ada_LATE_101_9001_work.zip': zipOf({ 'a.c': 'right' }),
    'ada_LATE_101_9002_essay.pdf': '',
    'ben_102_9003_my_linkedlist.cpp': 'right',
    'team_7_104_9004_a.c': 'right',
    'anon_aB3xZ_9005_a.c': 'right',
    '_105_9006_essay.pdf': 'untold',
    'cy_106_text.html': 'untold',
    'di_107_9007_work.rar': '',
    'quiz_ed108_question_5_9008_a.c': 'right',
    'emailed/a.c': 'right',
  });
  const files = zipIn(out);
  expect(Object.keys(files).sort()).toEqual([
    '_105_9006_essay.pdf',
    'ada_LATE_101_9001_work.zip',
    'anon_aB3xZ_9005_a.c',
    'ben_102_9003_my_on-linkedlist.cpp',
    'team_no7_104_9004_a.c',
  ]);
  const inner = unzipSync(files['ada_LATE_101_9001_work.zip']);
  expect(textOf(inner['feedback.txt'])).toBe(textIn(out, 'feedback/ada.txt'));
  expect(textOf(files['team_no7_104_9004_a.c'])).toBe(textIn(out, 'feedback/team_7.txt'));
  expect(textOf(files['_105_9006_essay.pdf'])).toMatch(/^%PDF/);
  expect(warnings.map((it) => it.replace(/.* as (.{22}).*: /, '$1: ')).sort()).toEqual([
    '2 have no mark yet, and their feedback says so. Mark them before you upload.',
    'Canvas takes none for : cy.',
    'Canvas takes none for : quiz_ed.',
    'it would arrive under : di.',
    'their work is not from: emailed.',
  ]);
});

test('after a resubmission, the feedback is on the later file, and the others are still there', async () => {
  const { out } = await grade({ 'ada_101_9001_a.c': '', 'ben_102_9002_a.c': '' });
  await grade({ 'ada_101_9009_a-1.c': '' }, out);
  expect(Object.keys(zipIn(out))).toEqual(['ada_101_9009_a-1.c', 'ben_102_9002_a.c']);
});

const TEAMS = {
  'Red_12_assignsubmission_file/a.c': 'fails limit',
  'Blue_13_assignsubmission_file/a.c': 'right',
};
const WORKSHEET = [
  'Identifier,Full name,Group,Grade,Last modified (grade),Feedback comments',
  'Participant 12,Ada_B/C One,Blue,,-,Mine',
  'Participant 21,Ben Two,Red,,-,',
  'Participant 22,Cy Three,Red,,-,Old',
];

test('Moodle gets a file for each member of a team, under their own number, and the comment', async () => {
  const { out } = await grade(TEAMS);
  folderOf({ 'by-hand.csv': 'student,comment\nRed,"- Use vector<int> & 1 < 2"' }, out);
  const { warnings } = await grade(TEAMS, out, { roster: WORKSHEET });
  expect(
    Object.entries(zipIn(out)).map(([name, it]) => `${name} ${textOf(it).slice(0, 3)}`),
  ).toEqual([
    'Ada B C One_12_assignsubmission_file_feedback.txt Blu',
    'Ben Two_21_assignsubmission_file_feedback.txt Red',
    'Cy Three_22_assignsubmission_file_feedback.txt Red',
  ]);
  const comment = '&#45; Use vector&#60;int> & 1 < 2';
  expect(tableIn(out, 'upload.csv').map((it) => it['Feedback comments'])).toEqual([
    'Mine',
    comment,
    comment,
  ]);
  expect(warnings).toEqual(['The earlier comment is replaced for: Cy Three.']);
});

test('without Moodle’s worksheet, no file goes under a number that may be a group’s', async () => {
  const { out } = await grade(TEAMS, undefined, { roster: WORKSHEET });
  const { warnings } = await grade(TEAMS, out);
  expect(existsSync(join(out, 'feedback.zip'))).toBe(false);
  expect(warnings[0]).toMatch(/Give it with --roster\. They are: Blue; Red\.$/);
});

test('a worksheet in another language takes the comment after its last date', async () => {
  const download = { 'Ada One_11_assignsubmission_file/a.c': 'right' };
  const roster = [
    'ID,Name,Status,Bewertung,Bestwertung,Geändert (Abgabe),Geändert (Bewertung),Kommentar',
    'Teilnehmer/in 11,Ada One,Abgegeben,,"100,00","Montag, 2. März 2026, 10:00",-,',
  ];
  const out = folderOf({ 'by-hand.csv': 'student,comment\nAda One,Gut' });
  await grade(download, out, { roster });
  expect(tableIn(out, 'upload.csv')).toMatchObject([{ Bewertung: '100', Kommentar: 'Gut' }]);
});

test('a long text fills several pages of a PDF, and other letters come as an attachment', async () => {
  const text = `王芳\n${`${'word '.repeat(30)}\n`.repeat(50)}`;
  const pdf = await PDFDocument.load(await asFileOf('pdf', text));
  expect(pdf.getPageCount()).toBe(2);
  expect(pdf.getAttachments().map(({ data }) => textOf(data))).toEqual([text]);
});

test('a tar.gz holds the text', async () => {
  const [{ data }] = await unpackTar(gunzipSync(await asFileOf('tgz', 'Zoë')));
  expect(textOf(data)).toBe('Zoë');
});
