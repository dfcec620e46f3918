import { expect, test } from 'vitest';
import { unquote } from './unquote.js';

const cells = Array.from({ length: 1000 }, (_, at) =>
  [`a,"${at}`, 'b\nc', 'd'].slice(0, 1 + (at % 3)),
);
const rows = cells.map((row, at) => ({
  text: row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(),
  line: at + 1,
}));

test('each of many rows of mixed lengths gets its own cells', () => {
  const unquoted = unquote(rows, ',');
  expect(rows.map((row) => unquoted.get(row))).toEqual(cells);
});

test('the first bad row is named, whichever batch it is in', () => {
  const spoilt = rows.map((row) =>
    [998, 702].includes(row.line) ? { ...row, text: `x${row.text}` } : row,
  );
  expect(() => unquote(spoilt, ',')).toThrow('line 702');
});
