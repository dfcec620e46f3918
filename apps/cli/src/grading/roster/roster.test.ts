import { describe, expect, test } from 'vitest';
import { fillRoster } from './fill.js';
import { readRoster } from './roster.js';

const mark = (name, id, points) => ({ name, id, points, outOf: 100, stem: name });

function fill(lines, marks, column) {
  const roster = readRoster(Buffer.from(lines.join('\r\n')), 'circle', column);
  const { text, warnings } = fillRoster(roster, marks);
  return { lines: text.slice(1).trimEnd().split('\r\n'), warnings };
}

describe('a Canvas gradebook', () => {
  const CANVAS = [
    'Student,ID,SIS Login ID,Section,Quiz (7),Circle (8),Current Score',
    'Points Possible,,,,5.00,100.00,(read only)',
    '"Example, Ada",101,aex,A,-1,,80',
    '"Sample, Bén Jo",102,bsa,A,4,60,70',
  ];

  test('is filled in by number, and otherwise kept', () => {
    expect(fill(CANVAS, [mark('x', '101', 92.5), mark('y', '102', 60)])).toEqual({
      lines: CANVAS.with(2, '"Example, Ada",101,aex,A,-1,92.5,80'),
      warnings: [],
    });
  });

  test.each(['samplebenjo', 'Ben Jo Sample', 'bsa', '102'])('knows the folder %s', (name) => {
    expect(fill(CANVAS, [mark(name, null, 1)]).lines[3]).toBe('"Sample, Bén Jo",102,bsa,A,4,1,70');
  });

  test('reports whoever does not match, and keeps a cell when the mark is blank', () => {
    expect(fill(CANVAS, [mark('Ada Example', '999', 1), mark('ben', '102', null)])).toEqual({
      lines: CANVAS,
      warnings: [
        'Handed in, but with no row of their own in the roster: Ada Example.',
        'In the roster, but with nothing handed in: Example, Ada.',
        'The roster’s earlier mark stays for: ben.',
      ],
    });
  });

  test('keeps an excused student, and writes over no marks on a guess', () => {
    const excused = CANVAS.with(3, CANVAS[3].replace('60', 'EX'));
    expect(fill(excused, [mark('x', '102', 1)]).lines).toEqual(excused);
    const quiz = CANVAS.with(0, CANVAS[0].replace('Circle', 'Circle quiz'));
    expect(() => fill(quiz, [])).toThrow('"Circle quiz (8)" has marks already');
    expect(fill(quiz.slice(0, 3), [mark('x', '101', 1)]).lines[2]).toContain(',-1,1,80');
  });

  test('gives neither of two folders the row that both fit', () => {
    expect(fill(CANVAS, [mark('aex', null, 1), mark('exampleada', null, 2)]).lines).toEqual(CANVAS);
  });

  test('takes the column that is asked for, and warns of another maximum', () => {
    const { lines, warnings } = fill(CANVAS, [mark('x', '101', 3)], 'quiz');
    expect(lines[2]).toBe('"Example, Ada",101,aex,A,3,,80');
    expect(warnings[0]).toMatch(/^"Quiz \(7\)" is out of 5.00 in the roster/);
  });

  test('gains a column if none is the assignment’s, and refuses to guess between two', () => {
    const { lines } = fill(CANVAS.with(0, CANVAS[0].replace('Circle', 'Ring')), [
      mark('x', '101', 3),
    ]);
    expect(lines.map((line) => line.split(',').at(-1))).toEqual(['Circle', '100', '3', '']);
    expect(() => fill(CANVAS.with(0, CANVAS[0].replace(/Quiz|Circle/g, 'Circle lab')), [])).toThrow(
      'Choose with --column',
    );
  });
});

describe('a Moodle worksheet', () => {
  test('is filled in, and a formula in it stays text', () => {
    const sheet = [
      'Identifier,Full name,Grade,Maximum Grade,Online text,Last modified (grade)',
      'Participant 7,Ada Example,,100.00,=1+1,-',
    ];
    expect(fill(sheet, [mark('Ada Example', '7', 90)]).lines[1]).toBe(
      "Participant 7,Ada Example,90,100.00,'=1+1,-",
    );
  });

  test('may be in any language, with its separator and decimal comma, below a title', () => {
    const sheet = [
      'ID;Vollständiger Name;Matrikel;Bewertung;Bestwertung;Geändert',
      'Teilnehmer/in7;Ada Example;55;;100,00;-',
    ];
    expect(fill(['Week 4;;;;;', ';;;;;', ...sheet], [mark('x', '7', 92.5)]).lines).toEqual(
      sheet.with(1, 'Teilnehmer/in7;Ada Example;55;92,5;100,00;-'),
    );
  });
});

test('any other table is refused', () => {
  expect(() => fill(['name,mark', 'Ada,'], [])).toThrow('neither a Canvas gradebook');
});

test.each([
  ['mixed line ends', ['Student,ID,Circle (1)', 'Ben,8,\nAda,7,'], 'Ada,7,5'],
  ['an id that has gained a point', ['Student,ID,Circle (1)', 'Ada,7.0,'], 'Ada,7.0,5'],
  [
    'its columns moved',
    ['Full name,Grade,Identifier', 'Ada,,Participant 7'],
    'Ada,5,Participant 7',
  ],
  [
    'a row under its headings',
    ['Identifier,Full name,Grade', ',,points', 'Participant 7,Ada,'],
    'Participant 7,Ada,5',
  ],
])('a roster with %s is filled in', (_, lines, row) => {
  expect(fill(lines, [mark('x', '7', 5)]).lines.at(-1)).toBe(row);
});
