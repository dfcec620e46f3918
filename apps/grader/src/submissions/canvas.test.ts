import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gradeInProcess } from '../../test/in-process.js';
import { fill, marksFrom, rosterOf } from '../../test/roster.js';
import { fillRoster } from '../reports/upload.js';
import { CANVAS } from './canvas.js';
import { readSiteName } from './sites.js';

const mark = marksFrom('Canvas');
const UUID = '3f2b8c1e-5d47-4a09-9b6e-7c1d2e8f4a55';

test.each([
  ['王芳_101_9001_a.c', '王芳|101|false|9001|a.c'],
  ['_102_9002_a.c', 'user 102|102|false|9002|a.c'],
  ['_LATE_103_9003_a.c', 'user 103|103|true|9003|a.c'],
  ['team_7_104_9004_a.c', 'team_7|104|false|9004|a.c'],
  ['team_7_123456_98765432_a.c', 'team_7|123456|false|98765432|a.c'],
  ['cs_162_555_9004_a.c', 'cs_162|555|false|9004|a.c'],
  ['cs_162_7777_98765_a.c', 'cs_162|7777|false|98765|a.c'],
  ['ada_105_9005_hw_1_2_a.c', 'ada|105|false|9005|hw_1_2_a.c'],
  ['ada_105_9005_20260302_a.c', 'ada|105|false|9005|20260302_a.c'],
  ['ada_105_9005_hw1_question_2_3_a.c', 'ada|105|false|9005|hw1_question_2_3_a.c'],
  ['anon_106_9006_a.c', 'anon|106|false|9006|a.c'],
  ['LATE_anon_Qw9rT_9002_101_9003_a.c', 'anon Qw9rT|Qw9rT|true|9002|101_9003_a.c'],
  ['one_ada101_question_7777_9001_a.c', 'one_ada|101|false|9001|a.c'],
  ['101_question_102_9001_a.c', 'user 101|101|false|9001|a.c'],
  ['ada_101_link.html', 'ada|101|false|0|link.html'],
])('%s is %s', (fileName, read) => {
  const { name, id, isLate, fileId, ownName } = CANVAS.readName(fileName, new Set(['7777']));
  expect([name, id, isLate, fileId, ownName].join('|')).toBe(read);
});

test('no name of a student’s own file makes it another’s', () => {
  const piece = fc.constantFrom(
    'LATE',
    '102',
    '9999',
    '7',
    'anon',
    'question',
    'assignsubmission',
    'file',
    'text.html',
  );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1 }), fc.subarray(['101', '102']), (pieces, ids) => {
      const knownIds = new Set(ids.length > 0 ? ['101', ...ids] : []);
      const read = readSiteName(`ada_101_9005_${pieces.join('_')}`, knownIds);
      expect(read).toMatchObject({ site: 'Canvas', id: '101', isLate: false, fileId: 9005 });
    }),
    { numRuns: 500 },
  );
});

test.each([
  [{ 'Game-7.java': '' }, ['Game.java']],
  [{ [`Game-${UUID}.java`]: `// Game-${UUID}.java` }, ['Game.java']],
  [{ 'seats-1.impl.h': '', 'main-1.c': '#include "seats.impl.h"' }, ['main.c', 'seats.impl.h']],
  [{ 'part-1.c': '', 'part-2.c': '// the second part' }, ['part-1.c', 'part-2.c']],
  [{ 'part-1-1.c': '', [`part-2-${UUID}.c`]: '' }, ['part-1.c', 'part-2.c']],
  [{ 'part-0.c': '', 'part-1.c': '' }, ['part-0.c', 'part.c']],
  [{ 'part.c': '', 'part-2.c': '' }, ['part-2.c', 'part.c']],
  [{ 'ring-1.h': '', 'a.c': '#include "ring-1.h"' }, ['a.c', 'ring-1.h']],
  [{ 'ring.py': 'fails ends', 'ring-1.py': '' }, ['ring.py']],
  [{ 'ring-2.py': 'fails ends', 'ring-3.py': '', 'a.py': 'import ring' }, ['a.py', 'ring.py']],
  [{ 'Game-1.java': 'fails ends', 'Game-2.java': 'class Game {}' }, ['Game.java']],
  [{ 'lab-4.c': '' }, ['lab-4.c'], 'gcc lab-4.c'],
])('the uploads %j are %j', async (uploads, files, build) => {
  const named = Object.entries(uploads).map(([name, text], at) => [`a_101_900${at}_${name}`, text]);
  const { marks } = await gradeInProcess(Object.fromEntries(named), undefined, {
    commands: { build },
  });
  expect(marks).toMatchObject([{ points: 100, notes: files }]);
});

describe('a gradebook', () => {
  const EXPORT = [
    'Student,ID,SIS Login ID,Section,Notes,Quiz (7),Circle (8),Current Score',
    'Points Possible,,,,,5.00,100.00,(read only)',
    '"Example, Ada",101,aex,A,ill,-1,,80',
    '"Sample, Bén Jo",102,bsa,A,,4,60,70',
  ];
  const UPLOAD = [
    'Student,ID,SIS Login ID,Section,Circle (8)',
    'Points Possible,,,,100.00',
    '"Example, Ada",101,aex,A,',
    '"Sample, Bén Jo",102,bsa,A,60',
  ];
  const retitled = (from, to) => EXPORT.with(0, EXPORT[0].replace(from, to));

  test('is filled in by id, and keeps no other assignment', () => {
    expect(fill(EXPORT, [mark('exampleada', '101', 92.5), mark('user 102', '102', 60)])).toEqual({
      lines: UPLOAD.with(2, '"Example, Ada",101,aex,A,92.5'),
      warnings: [],
    });
  });

  test.each(['samplebenjo', 'Ben Jo Sample', 'bsa', '102'])('knows the folder %s', (name) => {
    expect(fill(EXPORT, [mark(name, null, 1)]).lines[3]).toBe('"Sample, Bén Jo",102,bsa,A,1');
  });

  test('reports whoever does not match, and keeps a cell when the mark is blank', () => {
    expect(fill(EXPORT, [mark('Ada Example', '999', 1), mark('ben', '102', null)])).toEqual({
      lines: UPLOAD,
      warnings: [
        'Handed in, but with no row of their own in the roster: Ada Example.',
        'In the roster, but with nothing handed in: Example, Ada.',
        'The roster’s earlier mark stays for: Sample, Bén Jo.',
      ],
    });
  });

  test('takes no id of Moodle’s', () => {
    expect(fill(EXPORT, [marksFrom('Moodle')('Cy', '101', 1)]).lines).toEqual(UPLOAD);
  });

  test.each([
    ['EX', 'they are excused'],
    ['N/A', 'it was not assigned to them'],
  ])('keeps %s, which is no earlier mark', (cell, cause) => {
    const closed = retitled('Circle', 'Circle lab').with(3, EXPORT[3].replace('60', cell));
    const { lines, warnings } = fill(closed, [mark('ada', '101', 1), mark('ben', '102', 1)]);
    expect(lines.map((line) => line.split(',').at(-1))).toEqual([
      'Circle lab (8)',
      '100.00',
      '1',
      cell,
    ]);
    expect(warnings).toEqual([`No mark is written, as ${cause}: Sample, Bén Jo.`]);
  });

  test('gives neither of two folders the row that both fit, but prefers the site’s id to a folder', () => {
    const folder = mark('aex', null, 1);
    expect(fill(EXPORT, [folder, mark('exampleada', null, 2)]).lines).toEqual(UPLOAD);
    expect(fill(EXPORT, [folder, mark('ada', '101', 2)]).lines[2]).toMatch(/,2$/);
  });

  test.each([
    [
      mark('teamred', '101', 1),
      /^This may be group work.*: teamred, under Example, Ada \(101\)\.$/,
    ],
    [mark('anon aB3xZ', 'aB3xZ', 1), /^Anonymous work cannot be matched.*: anon aB3xZ\.$/],
  ])('warns of %j', (given, warning) => expect(fill(EXPORT, [given]).warnings[0]).toMatch(warning));

  test('takes the column that is asked for, and warns of another maximum', () => {
    const { lines, warnings } = fill(EXPORT, [mark('ada', '101', 3)], 'quiz');
    expect(lines.slice(2)).toEqual(['"Example, Ada",101,aex,A,3', '"Sample, Bén Jo",102,bsa,A,4']);
    expect(warnings[1]).toMatch(/^"Quiz \(7\)" is out of 5.00 in the roster/);
  });

  test('gains a column if none is the assignment’s', () => {
    const { lines } = fill(retitled('Circle', 'Ring'), [mark('ada', '101', 3)]);
    expect(lines.map((line) => line.split(',').at(-1))).toEqual(['Circle', '100', '3', '']);
  });

  test.each([
    [retitled('Circle', 'Circle quiz'), undefined, '"Circle quiz (8)" has marks already'],
    [retitled(/Quiz|Circle/g, 'Circle lab'), undefined, 'Choose with --column'],
    [EXPORT, 'section', 'cannot take the marks'],
    [['name,mark', 'Ada,'], undefined, 'neither a Canvas gradebook'],
  ])('is not filled in on a guess: %#', (lines, column, message) => {
    expect(() => rosterOf(lines, column)).toThrow(message);
  });

  test.each([
    [
      'split names',
      'LastName,FirstName,ID,Section,Circle (1)\nOne,Ada,7,A,',
      'LastName,FirstName,ID,Section,Circle (1)\nOne,Ada,7,A,5.5\n',
    ],
    [
      'a mark, tabs, and its columns moved',
      '\ufeffcircle (1)\tid\tSTUDENT\n\t7.0\t=Ada',
      "Student,ID,Section,circle (1)\n'=Ada,7,,5.5\n",
    ],
    [
      'decimal commas and mixed line ends',
      'Student;ID;Section;Circle (1)\r\nPoints;;;100,00\nAda;7;A;',
      'Student;ID;Section;Circle (1)\r\nPoints;;;100,00\r\nAda;7;A;5,5\r\n',
    ],
  ])('with %s is written as an import wants it', (_, text, upload) => {
    expect(fillRoster(rosterOf([text]), [mark('ada', '7', 5.5)]).text).toBe(upload);
  });
});
