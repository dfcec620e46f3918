import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSubmissions } from './find-submissions.js';
import { clutterOn } from './item.js';

const find = (...paths) =>
  findSubmissions(paths.map((path) => clutterOn(path) ?? { kind: 'file', path }));

/** A line for each student. */
const rowsOf = (...paths) =>
  find(...paths).submissions.map(
    ({ name, id, isLate, parts }) =>
      `${name}|${id}|${isLate ? 'late' : ''}|${parts.map(({ place }) => place.replace(/^\.\/+/, ''))}`,
  );

test.each([
  ['exampleada_101_9001_circle.zip', 'exampleada|101||circle.zip'],
  ['sampleben_LATE_102_9002_my_2_3_circle-1.zip', 'sampleben|102|late|my_2_3_circle-1.zip'],
  ['núñezzoe\u0308_103_text.html', 'núñezzoë|103||text.html'],
  ['LATE_anon_x7Kq2_9004_main.cpp', 'anon x7Kq2|x7Kq2|late|main.cpp'],
  ['Ada Example_7_assignsubmission_file/src/a.py', 'Ada Example|7||src/a.py'],
  ['Ada Example_7_assignsubmission_file_/a.py', 'Ada Example|7||a.py'],
  ['Ada Example_7_assignsubmission_file_a_1_2_b.py', 'Ada Example|7||a_1_2_b.py'],
  ['Participant_8_assignsubmission_onlinetext/t.html', 'Participant 8|8||t.html'],
  ['ada/homework/a.py', 'ada|null||homework/a.py'],
  ['ada.ZIP', 'ada|null||ada.ZIP'],
  ['ada.tar.gz', 'ada|null||ada.tar.gz'],
  ['submissions/exampleada_101_9001_a.py', 'exampleada|101||a.py'],
])('%s is %s', (path, row) => expect(rowsOf(path)).toEqual([row]));

test('one student’s files make one row, and namesakes make two', () => {
  expect(rowsOf('lee_1_10_a.py', 'lee_2_11_a.py', 'lee_1_12_b.py')).toEqual([
    'lee|1||a.py,b.py',
    'lee|2||a.py',
  ]);
});

test('a folder that wraps a class is looked into, and a lone student’s is not', () => {
  expect(rowsOf('class/ada/a.py', 'class/ben/a.py', 'class/marks.csv')).toHaveLength(2);
  expect(
    rowsOf(...['a/x', 'b/x', 'c/x', 'd/x', 'grade.sh'].map((it) => `class/${it}`)),
  ).toHaveLength(4);
  expect(rowsOf('ada/src/a.cpp', 'ada/include/a.h')).toHaveLength(1);
  expect(rowsOf('ada/array/a.cpp', 'ada/linked/a.cpp', 'ada/makefile')).toHaveLength(1);
});

test('a folder that was unpacked by hand wins over its zip, and keeps the site’s number', () => {
  const paths = ['ada_LATE_1_10_a.zip', 'ada/a.py', 'ben.zip', 'ben/a.py'];
  expect(rowsOf(...paths)).toEqual(['ada|1|late|a.py', 'ben|null||a.py']);
  expect(find(...paths).skipped.map(({ path }) => path)).toEqual([
    'ada_LATE_1_10_a.zip',
    'ben.zip',
  ]);
});

test('a folder of documents does not', () => {
  expect(rowsOf('ada.zip', 'ada/essay.pdf')).toEqual(['ada|null||ada.zip,essay.pdf']);
});

test('folders that only look like Canvas’s files are not merged', () => {
  expect(rowsOf('hw_1_1001_ada/a.py', 'hw_1_1002_ben/a.py')).toEqual([
    'hw_1_1001_ada|null||a.py',
    'hw_1_1002_ben|null||a.py',
  ]);
});

test('every file is somebody’s, or is listed', () => {
  const name = fc.constantFrom(
    'ada',
    'ada.zip',
    'ada_1_2_a.py',
    'b_3_assignsubmission_file',
    'x.txt',
    '.h',
    '__MACOSX',
  );
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
  fc.assert(
    fc.property(fc.uniqueArray(path), (paths) => {
      fc.pre(!paths.some((file) => paths.some((other) => other.startsWith(`${file}/`))));
      const { submissions, skipped } = find(...paths);
      const known = [
        ...submissions.flatMap(({ parts }) => parts.map(({ item }) => item)),
        ...skipped,
      ];
      for (const path of paths)
        expect(known.some((it) => `${path}/`.startsWith(`${it.path}/`))).toBe(true);
    }),
  );
});

test('folders of sections are noticed, and students who divide their work are not', () => {
  expect(find('A/ada/a', 'A/ben/a', 'B/cy/a', 'B/di/a').mayBeSections).toBe(true);
  expect(find('ada/array/a', 'ada/list/a', 'ben/array/a', 'ben/list/a').mayBeSections).toBe(false);
});
