import { FileError, readText, readWholeNumber } from '@parlor/input';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTable, writeTable } from './index.js';

const FORMAT = {
  itemName: 'pet',
  columns: {
    legs: { read: (cell) => readWholeNumber(cell, 'The legs', 1, 99), hasFewValues: true },
    name: { read: (cell) => readText(cell, 'The name', 40), aliases: ['called'] },
    toy: { read: (cell) => cell && readText(cell, 'The toy', 40), isOptional: true },
  },
  maxItems: 30,
  maxBytes: 2 ** 20,
  hasSentinel: true,
  looksLikeItem: (cell) => /^\d\b/.test(cell),
};

function read(file) {
  const remarks = [];
  const items = readTable(Buffer.from(file), FORMAT, ({ severity, line, message }) =>
    remarks.push(`${severity} ${line}: ${message}`),
  );
  return {
    rows: items.map(({ legs, name, toy }) => [legs, name, toy]),
    lines: items.map(({ line }) => line),
    remarks,
  };
}

describe('the same two rows, with no remark', () => {
  test.each([
    ['tabs', '4\tRex, Jr\tball\n2\tPolly\n-1\n'],
    ['commas', '4,"Rex, Jr",ball\n2,Polly,\n-1,,\n'],
    ['semicolons', '4;Rex, Jr;ball\n2;Polly\n-1'],
    ['CR', '4\tRex, Jr\tball\r2\tPolly\r-1\r'],
    ['CRLF after a quote', '"4","Rex, Jr","ball"\r\n"2","Polly",""\r\n"-1","",""\r\n'],
    ['blank and separator-only rows', '\n;;\n4;Rex, Jr;ball\n \t\n"";""\n2;Polly\n-1\n;;\n'],
    ['padded cells', ' 4 , "Rex, Jr" , ball \n\u00a02,\tPolly\n -1 '],
    ['empty trailing columns', `4;Rex, Jr;ball${';'.repeat(16_000)}\n2;Polly;;;\n-1`],
    ['a wide space after a quote', '4,"Rex, Jr"\u00a0,ball\n2,Polly\n-1'],
    ['a blank row with another separator', '4,"Rex, Jr",ball\n"";""\n2,Polly\n-1'],
    ['a header in another order', 'TOY;Called;Legs\nball;Rex, Jr;4\n;Polly;2\n-1'],
    ['a header that starts in the second column', ';legs;name;toy\n;4;Rex, Jr;ball\n;2;Polly\n;-1'],
    ['an empty first column', ';4;Rex, Jr;ball\n;2;Polly\n;-1'],
    ['a line break in a quoted cell', '4,"Rex,\r\n\r\nJr",ball\n2,Polly\n-1'],
    ['spreadsheet numbers', '4.0;Rex, Jr;ball\n2,00;Polly\n-1.0'],
  ])('%s', (_name, file) => {
    expect(read(file)).toMatchObject({
      rows: [
        [4, 'Rex, Jr', 'ball'],
        [2, 'Polly', ''],
      ],
      remarks: [],
    });
  });
});

describe('quotes', () => {
  test.each([
    ['4\t"Rex ""II"""\n-1', 'Rex "II"'],
    ['4\t6" Rex\n-1', '6" Rex'],
    ['4\t"Rex" II\n-1', '"Rex" II'],
    ['4\t"Rex\n-1', '"Rex'],
    ['4\t"Rex"\n2\t6" Polly\n-1', '"Rex"'],
    ['4,"a; 2; b"\n-1', 'a; 2; b'],
    ["4,'=Rex\n'-1", '=Rex'],
    ["4,'Rex\n-1", "'Rex"],
  ])('%j has the name %s', (file, name) => {
    expect(read(file).rows[0][1]).toBe(name);
  });

  test('two stray quotes do not swallow the rows between them', () => {
    expect(read('4\t"Rex\n3\tTom\n2\tPolly"\n-1').rows).toHaveLength(3);
  });

  test('when both readings are valid, quoting wins with a warning', () => {
    const { rows, remarks } = read('4,"Rex\n2,Polly"\n-1');
    expect(rows).toEqual([[4, 'Rex 2,Polly', '']]);
    expect(remarks).toEqual([expect.stringMatching(/^warning 1: Quotes join/)]);
  });

  test.each([
    ['4,"Rex, Jr",ball\n2,6" Polly\n4,"Tom, Jr",ball\n-1', /^line 2: A quote on this line.*$/],
    [
      '4,"Rex, Jr",ball\n2,"Polly, Jr,ball\n4,"Tom, Jr",ball\n-1',
      /^line 2: A quote on this line.*$/,
    ],
    ['4,"Rex\n2,Polly\n4,"Tom"\n-1', /^line 1: A quote on this line.*$/],
    ['"4","Rex"\n"2","Polly\n"4","Tom"\n-1', /^line 2: A quote on this line.*$/],
    ['4,Rex\n2,"Polly, Jr,ball\n-1', /^line 2: A quote on this line.*$/],
    [
      '4,"a, b,ball\nx,Tom\n4,"c, d",ball\n2,"e, f,ball\n-1',
      /^line 1: A quote.*\nline 2: .*"x".*\nline 4: A quote.*$/,
    ],
    ['x\t6" Rex\n-1', /^line 1: .*"x".*$/],
  ])('in %j, a stray quote is named once if it is the cause', (file, message) => {
    expect(() => read(file)).toThrow(message);
  });
});

describe('remarks', () => {
  test.each([
    ['Our pets\n4,Rex\n-1', /^note 1: Skipped the title "Our pets"/],
    ['4 pets\nlegs,name\n4,Rex\n-1', /^note 1: Skipped the title "4 pets"/],
    ['legs,age,name\n4,9,Rex\n-1', /^warning 1: The column "age" is unknown/],
    [',legs,name\n0,4,Rex\n-1', /^warning 1: Column 1 has no name/],
    ['4,Rex\n', /^warning 1: No -1/],
    ['4,Rex\n-1\n\n2,Polly', /^warning 4: .*after the -1/],
  ])('%j', (file, remark) => {
    expect(read(file)).toMatchObject({
      rows: [[4, 'Rex', '']],
      remarks: [expect.stringMatching(remark)],
    });
  });

  test('data that holds a column’s name is not a header', () => {
    expect(read('4,name,toy\n-1').rows).toEqual([[4, 'name', 'toy']]);
  });

  test('lines count blank rows and quoted line breaks', () => {
    expect(read('\r\n4,"a\r\nb"\r\n,,\r\n2,c\r\n-1').lines).toEqual([2, 5]);
  });
});

describe('refusals', () => {
  test.each([
    ['x,Rex\n2,Polly', /^line 1: The legs must be .*not "x"/],
    ['4 Rex ball\n2,Polly', /^line 1: Found 1 field/],
    ['4,Rex\nOur pets', /^line 2: Found 1 field/],
    ['4,Rex,ball,bone', /^line 1: Found 4 fields for 3 columns, so "bone"/],
    ['4\t\tRex\tball', /^line 1: .*Field 2 is empty/],
    ['0,,ball', /^line 1: The legs .* The name /],
    ['legs,toy\n4,ball', /^line 1: The header has no "name"/],
    ['legs,name,called\n4,a,b', /^line 1: The header has 2 "name"/],
    [`4,Rex\n2,${'a'.repeat(5000)}`, /^line 2: A line may have at most 4096/],
    ['4,R\u001b[2Jex', /^line 1: .*\\u001b\[2J/],
    ['', /^Found no pets/],
    ['legs,name\n-1', /^Found no pets/],
    ['4,Rex\n'.repeat(31), /^line 31: The file may hold at most 30 pets/],
    ['\n'.repeat(2 ** 20 + 1), /^The file is over the limit of 1 MiB/],
    ['PK\x03\x04...', /workbook.*Save As > CSV/],
  ])('case %#', (file, message) => {
    expect(() => read(file)).toThrow(message);
  });

  test('every faulty line is named at once, up to 20', () => {
    expect(() => read('0,a\n4,b\n0,c')).toThrow(/^line 1: .*\nline 3: .*$/);
    expect(() => read('0,a\n'.repeat(25))).toThrow(/^(line \d+: .*\n){20}More lines are faulty.*$/);
  });
});

describe('the end row', () => {
  test.each([
    ['a note in a column that is not ours', 'legs,name,notes\n4,Rex,ok\n-1,,the end'],
    ['a note past the last column', '4,Rex\n-1,,,the end'],
    ['an id', 'id,legs,name\n1,4,Rex\n2,-1,'],
  ])('may have %s', (_name, file) => {
    expect(read(file).rows).toEqual([[4, 'Rex', '']]);
  });

  test.each([
    ['legs,name\n-1,\n4,Rex', /^line 2: .*Move the -1 to the end\.$/],
    ['4,Rex\n-1,Polly', /^line 2: The legs must be/],
  ])('in %j is refused', (file, message) => {
    expect(() => read(file)).toThrow(message);
  });
});

describe('many quoted rows of mixed lengths', () => {
  const format = { ...FORMAT, maxItems: 1000 };
  const rows = Array.from({ length: 1000 }, (_, at) =>
    ['4', `a,"${at}`, 'b'].slice(0, 2 + (at % 2)),
  );
  const readRows = (text) => readTable(Buffer.from(text), format, () => {});

  test('each get their own cells', () => {
    expect(readRows(writeTable(rows)).map(({ name }) => name)).toEqual(rows.map((row) => row[1]));
  });

  test('have each stray quote among them named', () => {
    const spoilt = writeTable(rows).replace(/"a,""(701|997)"/g, 'x$&');
    expect(() => readRows(spoilt)).toThrow(/^line 702: A quote.*\nline 998: A quote.*$/);
  });
});

test('a file of nothing but quotes is refused', () => {
  expect(() => read('"'.repeat(2 ** 20))).toThrow('Found no pets');
});

test('what is written cannot run as a formula, and reads back the same', () => {
  const written = writeTable([[4, '=1+1; "so"', "'@x"], [-1]]);
  expect(written).toBe(`\ufeff4,"'=1+1; ""so""",''@x\n-1\n`);
  expect(read(written).rows).toEqual([[4, '=1+1; "so"', "'@x"]]);
});

test('any rows that a spreadsheet writes read back the same', () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'a4 ,;"é'), minLength: 1 })
    .filter((text) => text.trim() !== '');
  const rows = fc.array(fc.tuple(fc.integer({ min: 1, max: 99 }), cell, cell), { minLength: 1 });
  fc.assert(
    fc.property(rows, fc.constantFrom('\t', ',', ';'), (rows, separator) => {
      const write = (value) =>
        new RegExp(`["${separator}]`).test(value) ? `"${value.replaceAll('"', '""')}"` : value;
      const file = rows.map((row) => row.map(write).join(separator)).join('\r\n');
      expect(read(file).rows).toEqual(
        rows.map(([legs, name, toy]) => [legs, name.trim(), toy.trim()]),
      );
    }),
    { numRuns: 500 },
  );
});

test('any bytes give items or a FileError that is safe to print', () => {
  const pieces = fc.constantFrom(
    '4',
    '-1',
    'a',
    'legs',
    'name',
    ',',
    ';',
    '\t',
    '"',
    '\n',
    '\r',
    '\0',
    '\x1b',
    '\xff',
    '\xfe',
  );
  const nearMisses = fc
    .array(pieces, { maxLength: 40 })
    .map((parts) => Buffer.from(parts.join(''), 'latin1'));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 200 }), nearMisses), (bytes) => {
      let shown;
      try {
        shown = Object.values(read(bytes)).flat(2).join();
      } catch (error) {
        expect(error).toBeInstanceOf(FileError);
        shown = error.faults.map(({ message }) => message).join();
      }
      expect(shown).toMatch(/^\P{Cc}+$/u);
    }),
    { numRuns: 2000 },
  );
});
