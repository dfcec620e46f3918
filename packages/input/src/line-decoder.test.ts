import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileText } from './file-text.js';
import { checkLineLength, LineDecoder } from './line-decoder.js';

function decode(bytes, chunkSize = bytes.length) {
  const decoder = new LineDecoder();
  const reused = new Uint8Array(chunkSize);
  const lines = [];
  for (let at = 0; at < bytes.length; at += chunkSize) {
    const chunk = bytes.subarray(at, at + chunkSize);
    reused.set(chunk);
    lines.push(...decoder.push(reused.subarray(0, chunk.length)));
  }
  return [...lines, ...decoder.end()];
}

const utf16 = (text) => Buffer.from(text, 'utf16le');
const ENCODERS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => utf16(`\ufeff${text}`),
  'UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
};

test.each(Object.keys(ENCODERS))(
  '%s gives the same lines for any line end and chunk size',
  (name) => {
    const line = fc.string({ unit: fc.constantFrom(...'ab é’Ω猫🦏\t') });
    fc.assert(
      fc.property(
        fc.array(line),
        fc.constantFrom('\n', '\r\n', '\r'),
        fc.integer({ min: 2, max: 9 }),
        (rest, end, size) => {
          const lines = ['ADD', ...rest, 'last'];
          expect(decode(ENCODERS[name](lines.join(end)), size)).toEqual(lines);
          expect(decode(ENCODERS[name](lines.join(end) + end), size)).toEqual(lines);
        },
      ),
    );
  },
);

test.each([
  ['Windows-1250', Buffer.from('A\r\n\xa3ukasz Wa\xb3\xeasa', 'latin1'), 2],
  ['Mac Roman', Buffer.from('A\r\rRen\x8ee\r', 'latin1'), 3],
  ['UTF-16 with no mark', utf16('A\nB'), 1],
  ['UTF-8 that is cut short', Buffer.from('A\nZoë').subarray(0, -1), 2],
])('%s is refused with its line, as a file or a stream', (_, bytes, line) => {
  const fault = new RegExp(`^line ${line}: .*Save the file as UTF-8`);
  expect(() => fileText(bytes, 100)).toThrow(fault);
  expect(() => decode(bytes)).toThrow(fault);
});

test('gives a first line of one byte at once', () => {
  expect([...new LineDecoder().push(Buffer.from('\n'))]).toEqual(['']);
});

test.each(['a', '🦏'])('4,096 of %s pass, and more are clipped and refused', (character) => {
  const text = [4096, 4097, 500_000, 1].map((count) => character.repeat(count)).join('\n');
  const [longest, tooLong, huge, after] = decode(Buffer.from(text), 1000);
  expect(longest).toBe(character.repeat(4096));
  expect(() => checkLineLength(longest)).not.toThrow();
  expect(() => checkLineLength(tooLong)).toThrow('at most 4096');
  expect(() => checkLineLength(huge)).toThrow('at most 4096');
  expect(huge.length).toBeLessThan(10_000);
  expect(after).toBe(character);
});
