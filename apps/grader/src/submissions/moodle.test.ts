import { describe, expect, test } from 'vitest';
import { fill, marksFrom, rosterOf } from '../../test/roster.js';
import { MOODLE } from './moodle.js';

const mark = marksFrom('Moodle');
const ADA = mark('Ada One', '11', 92.5);

test.each([
  ['Team Red_11_assignsubmission_file', 'Team Red|11|'],
  ['Default group_assignsubmission_file', 'Default group||'],
  ['Standardgruppe_assignsubmission_file_a_1_2_b.c', 'Standardgruppe||a_1_2_b.c'],
])('%s is %s', (fileName, read) => {
  const { name, id, ownName } = MOODLE.readName(fileName);
  expect([name, id, ownName].join('|')).toBe(read);
});

describe.each([
  ['English', 'Identifier,Full name,Status,Group,Grade,Maximum Grade', 'Participant '],
  ['German', 'ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung', 'Teilnehmer/in'],
])('groups, in %s', (_, headings, participant) => {
  const sheetOf = (...groups) => [
    headings,
    ...groups.map((group, at) => `${participant}${11 + at},Member ${at},Done,${group},,100.00`),
  ];
  const marksIn = ({ lines }) => lines.slice(1).map((line) => line.split(',').at(-2));

  test('get their marks by name, and never by the number in their folder’s', () => {
    const sheet = sheetOf('Team Blue', 'Team_Red', 'Team_Red', 'Team Green', 'Default group');
    const marks = [mark('Team Red', '11', 1), mark('Team Blue', '12', 2), mark('Gone', '14', 3)];
    expect(marksIn(fill(sheet, [...marks, mark('Default group', null, 4)]))).toEqual([
      ...'211',
      '',
      '4',
    ]);
  });

  test('whose names differ only in punctuation are not mixed up', () => {
    const marks = [mark('C#', '1', 1), mark('C++', '2', 2), mark('C', '3', 3)];
    expect(marksIn(fill(sheetOf('C++', 'C#', 'C*'), marks))).toEqual(['2', '1', '']);
  });
});

test.each([
  ['Participant 11', 'Participant 11', '5'],
  ['Teilnehmer/in11', 'Teilnehmer in', '5'],
  ['Participant 11', 'One Ada', '5'],
  ['Participant 11', 'Team Red-Ada One', '5'],
  ['Participant 11', 'Team Red', ''],
  ['Participant 11', 'Ben One', ''],
])('Ada One’s row %s, for the folder "%s_11", gets "%s"', (identifier, name, cell) => {
  const { lines } = fill(
    ['Identifier,Full name,Grade', `${identifier},Ada One,`],
    [mark(name, '11', 5)],
  );
  expect(lines[1]).toBe(`${identifier},Ada One,${cell}`);
});

test.each([
  [
    'Identifier,Full name,Grade,Maximum Grade,Last modified (submission),Online text,Last modified (grade),Feedback comments',
  ],
  ['ID,Name,Bewertung,Bestwertung,Abgabe,Texteingabe,Geändert,Kommentar'],
])('under %s, only what a student typed is guarded', (headings) => {
  const row = (name, points, text) =>
    `P 11,${name},${points},100.00,-,${text},-,"- see me\r\n=now"`;
  const { lines } = fill([headings, row('+Ada One', '', '=1+1')], [ADA]);
  expect(lines.slice(1).join('\r\n')).toBe(row("'+Ada One", '92.5', "'=1+1"));
});

test('in another language, a column of user names is not taken for groups', () => {
  const row = (id, login, points = '') =>
    `Teilnehmer/in${id},Ada One,${login},Abgegeben,${points},100.00`;
  const sheet = [
    'ID,Name,Anmeldename,Status,Bewertung,Bestwertung',
    row(7, 'ada.one'),
    row(8, 'ada.one2'),
  ];
  const { lines } = fill(sheet, [mark('Ada One', '8', 5), mark('Ada One', '9', 6)], 'Bewertung');
  expect(lines).toEqual(sheet.with(2, row(8, 'ada.one2', 5)));
});

test('a member’s own hand-in counts before their group’s', () => {
  const sheet = ['Identifier,Full name,Group,Grade', 'P 11,Ada One,Red,', 'P 12,Ben Two,Red,'];
  const { lines } = fill(sheet, [mark('Red', '1', 1), ADA]);
  expect(lines.slice(1)).toEqual(['P 11,Ada One,Red,92.5', 'P 12,Ben Two,Red,1']);
});

test('lateness is read, and a draft and a locked grade are named', () => {
  const sheet = [
    'Identifier,Full name,Status,Grade,Grade can be changed',
    'Participant 11,Ada One,Submitted for grading - 2 days 1 hour late,,Yes',
    'Participant 12,Ben Two,Draft (not submitted),,No',
  ];
  expect(rosterOf(sheet).people.map(({ isLate }) => isLate)).toEqual([true, undefined]);
  expect(fill(sheet, [ADA, mark('Ben Two', '12', 1)])).toEqual({
    lines: sheet.with(1, sheet[1].replace(',,', ',92.5,')),
    warnings: [
      'Only a draft, which was never submitted, has been marked for: Ben Two.',
      'No mark is written, as the grade is locked: Ben Two.',
    ],
  });
});

test.each([
  ['Abgegeben - 2 Tage 1 Stunde zu spät', true],
  ['Abgegeben - Verlängert bis: 2 März 2026', undefined],
  ['Abgegeben - Bewertet -', undefined],
])('in another language, "%s" is late: %s', (status, isLate) => {
  const sheet = [
    'ID,Name,Status,Bewertung,Bestwertung',
    `Teilnehmer/in11,Ada One,${status},,100.00`,
  ];
  expect(rosterOf(sheet).people[0].isLate).toBe(isLate);
});

test.each([
  ['Identifier,Full name,Email address,Department,Status,Grade,Scale'],
  ['ID,Name,E-Mail,Abteilung,Status,Bewertung,Skala'],
])('under %s, a scale takes no numbers', (headings) => {
  const sheet = [headings, 'Teilnehmer/in11,Ada One,a@example.edu,42,Abgegeben,,"Nein\nJa"'];
  expect(fill(sheet, [ADA])).toEqual({
    lines: sheet,
    warnings: [expect.stringContaining('marked on a scale (Nein, Ja)')],
  });
});

test.each([
  [
    'a title, semicolons and decimal commas',
    [
      'Week 4;;;;;',
      ';;;;;',
      'ID;Name;Matrikel;Bewertung;Bestwertung;Geändert',
      'Teilnehmer/in11;Ada One;55;;100,00;-',
    ],
    'Teilnehmer/in11;Ada One;55;92,5;100,00;-',
  ],
  [
    'a number that everyone shares, and no decimals',
    [
      'ID,Name,Telefon,Abteilung,Status,Bewertung,Bestwertung,Änderbar,Abgabe',
      'T 11,Ada One,,42,Abgegeben,,100,Ja,-',
    ],
    'T 11,Ada One,,42,Abgegeben,92.5,100,Ja,-',
  ],
  [
    'its columns moved',
    ['Full name,Grade,Identifier', 'Ada One,,Participant 11'],
    'Ada One,92.5,Participant 11',
  ],
  [
    'a row under its headings',
    ['Identifier,Full name,Grade', ',,points', 'Participant 11,Ada One,'],
    'Participant 11,Ada One,92.5',
  ],
])('a worksheet with %s is filled in', (_, lines, row) => {
  expect(fill(lines, [ADA]).lines.at(-1)).toBe(row);
});

test.each([
  [
    'ID,Name,E-Mail,Abteilung,Status',
    'a@example.edu,42,-',
    undefined,
    'It is not clear which column',
  ],
  [
    'ID,Name,Bewertung,Bestwertung,Bonus,Von',
    ',100.00,,5.00',
    undefined,
    'It is not clear which column',
  ],
  ['ID,Name,E-Mail,Bewertung', 'a@example.edu,', 'E-Mail', '"E-Mail" holds text that is no mark'],
  ['ID,Name,Bewertung', '', 'Note', 'No column is titled "Note". Give --column "Bewertung".'],
])('%s is not filled in on a guess', (headings, cells, column, message) => {
  expect(() => rosterOf([headings, `T 11,Ada One,${cells}`], column)).toThrow(message);
});
