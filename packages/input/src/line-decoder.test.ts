import fc from 'fast-check';
import { expect, test } from 'vitest';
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
  'UTF-16LE with no BOM': (text) => utf16(text),
  'UTF-16BE with no BOM': (text) => utf16(text).swap16(),
};

test.each(Object.keys(ENCODERS))(
  '%s gives the same lines for any line end and chunk size',
  (name) => {
    const line = fc.string({ unit: fc.constantFrom(...'ab é’Ω猫🦏\t') });
    fc.assert(
      fc.property(
        fc.array(line),
        fc.constantFrom('\n', '\r\n', '\r'),
        fc.integer({ min: 1, max: 9 }),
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
  ['Zo\xeb won\x92t pay \x80', 'Zoë won’t pay €'],
  ['\x84Fu\xdf\x93', '„Fuß“'],
  ['caf\xe9 CAF\xc9\x92S', 'café CAFÉ’S'],
])('reads Windows-1252: %j', (bytes, text) => {
  expect(decode(Buffer.from(bytes, 'latin1'), 2)).toEqual([text]);
});

test('reads a file pasted together from UTF-8 and Windows-1252', () => {
  const bytes = Buffer.concat([Buffer.from('Zoë\n\n'), Buffer.from('Ren\xe9\n', 'latin1')]);
  expect(decode(bytes)).toEqual(['Zoë', '', 'René']);
});

test('marks damaged UTF-8 instead of reading it as Windows-1252', () => {
  expect(decode(Buffer.concat([Buffer.from('Zoë'), Buffer.of(0xff)]))).toEqual(['Zoë\ufffd']);
  expect(decode(Buffer.from('Zo\ufffd'))).toEqual(['Zo\ufffd']);
});

test('gives a first line of one byte at once', () => {
  expect(new LineDecoder().push(Buffer.from('\n'))).toEqual(['']);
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
