import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByHandTable } from './by-hand-table.js';

const KNOWN = {
  rubric: { points: { pile: 20 }, byHand: [{ name: 'Test plan', worth: 10 }] },
  formerColumns: [{ name: 'style', worth: 5 }],
  stems: ['ada', 'Zoë One', '007', 'a-b', 'ab'],
};
const tableOf = (text, encoding = 'utf8') => new ByHandTable(Buffer.from(text, encoding), KNOWN);
const cellsIn = (table, stem) => Object.fromEntries(table.cellsOf(stem));

test.each([
  ['student,Test plan,adjust,late,comment\nZoë One,7.5,-2,no,"Good; but\nsee pile"\n'],
  [
    '\ufeffcomment;LATE;Adjust;test_plan;Student\r\n"Good; but\r\nsee pile";No;−2,00;7,5;ZOË ONE\r\n',
  ],
  [
    'Week 4,,\n\nsep=,\nstudent,testplan,adjust,late,comment,,\n,,,\nZoe\u0308 One , 7.50,-2,FALSE,"Good; but\nsee pile",,\n',
  ],
  [
    '\ufeffstudent\tTest plan\tadjust\tlate\tcomment\rZoë One\t7.5\t-2\tn\t"Good; but\nsee pile"',
    'utf16le',
  ],
])('%j is read, and written back so that it reads the same', (text, encoding) => {
  const cells = { 'Test plan': '7.5', adjust: '-2', late: 'no', comment: 'Good; but\nsee pile' };
  const table = tableOf(text, encoding);
  expect(cellsIn(table, 'Zoë One')).toEqual(cells);
  expect(cellsIn(tableOf(String(table)), 'Zoë One')).toEqual(cells);
});

test('a name that a spreadsheet took for a number is known, and a near one is not taken for another', () => {
  const table = tableOf('student,pile\n7,1\na-b,2\nab,3');
  expect(['007', 'a-b', 'ab'].map((it) => cellsIn(table, it).pile)).toEqual(['1', '2', '3']);
  expect(() => tableOf('student,pile\na b,1')).toThrow('No student is called "a b"');
});

test.each([
  ['student,pile\nadam,1', 'line 2: No student is called "adam".'],
  ['ab,1\nstudent,pile', 'line 1: This student is above the headings.'],
  ['student,pile\n,1', 'line 2: No student is called "".'],
  ['student,pyle\nada,1', 'line 1: The column "pyle" is unknown.'],
  ['student,pile,Pile', 'line 1: The column "Pile" is there twice'],
  ['name,pile\nada,1', 'line 1: No column is headed "student".'],
  [
    'student,comment,pile\nab,"two\nlines",\n\nada,,21',
    'line 5: pile must be a number from 0 to 20, not "21".',
  ],
  ['student,pile\nada,-1', 'line 2: pile must be a number from 0 to 20'],
  ['student,pile\nada,8/10', 'not "8/10"'],
  ['student,adjust\nada,31', 'adjust must be a number from -30 to 30'],
  ['student,late\nada,2 days', 'late must be yes or no'],
  ['student,pile\nada,1\nAda,2', 'line 3: "Ada" is on line 2 too'],
  ['student,comment\nada,Good, but slow', 'line 2: " but slow" is under no heading.'],
  ['student,comment\nada,"Good\nab,Fine', 'line 2: A quotation mark is out of place'],
])('%j is refused', (text, message) => expect(() => tableOf(text)).toThrow(message));

test('a new table has a byte order mark, a row for each student and a column for each part', () => {
  const table = tableOf('');
  expect([table.complete(), table.complete()]).toEqual([true, false]);
  expect(String(table)).toMatch(
    /^\ufeffstudent,Test plan,adjust,late,comment\nada,,,,\nZoë One,,,,\n/,
  );
});

test('an edit leaves titles, old columns, other cells and the separator as they were', () => {
  const table = tableOf('Week 4\nstudent;style;pile\ngone;;\nab;"x";1,0\nada;3;');
  table.set('ada', table.columnNamed('pile'), '7.5');
  table.set('ada', table.columnNamed('comment'), '=1+1');
  expect(String(table)).toBe(
    "\ufeffWeek 4;;;\nstudent;style;pile;comment\ngone;;;\nab;x;1,0;\nada;3;7,5;'=1+1\n",
  );
  expect([...table.uncounted]).toEqual(['style']);
});

test('three decimals after a comma are refused only where a thousand would fit too', () => {
  expect(cellsIn(tableOf('student;pile\nada;1,500'), 'ada').pile).toBe('1.5');
  const large = { ...KNOWN, rubric: { points: { pile: 2000 }, byHand: [] } };
  expect(() => new ByHandTable(Buffer.from('student;pile\nada;1,500'), large)).toThrow('two ways');
  for (const known of [KNOWN, large]) {
    const table = new ByHandTable(Buffer.from('student;pile'), known);
    table.set('ada', table.columnNamed('pile'), '1.125');
    expect(cellsIn(new ByHandTable(Buffer.from(String(table)), known), 'ada').pile).toBe('1.125');
  }
});

test('any comment comes back as it was written', () => {
  const letters = fc.constantFrom(...'a \n\t",;\'=-+@é王');
  fc.assert(
    fc.property(fc.string({ unit: letters }), fc.constantFrom(...',;\t'), (typed, separator) => {
      const table = tableOf(`student${separator}comment`);
      table.set('ada', table.columnNamed('comment'), typed.trim());
      table.set('ab', table.columnNamed('comment'), 'next');
      const again = tableOf(String(table));
      expect(['ada', 'ab'].map((it) => cellsIn(again, it).comment ?? '')).toEqual([
        typed.trim(),
        'next',
      ]);
    }),
  );
});
