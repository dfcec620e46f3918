import { expect, test } from 'vitest';
import { sanitizerReportIn } from './sanitizer-report.js';

const SOURCES = {
  'my game/main.cpp': 'int main() {\n  play();\n}',
  'my game/Queue.cpp': 'struct Node {};\n\tdelete head;\nhead = head->next;',
  'old/Queue.cpp': 'a\nb\nc',
};
const frames = (...places) =>
  places.map((place, at) => `    #${at} 0x55a1 in Queue::pop(int) const ${place}\n`).join('');
const STACK = frames(
  '/usr/include/c++/12/main.cpp:1',
  '/scratch/my game/./Queue.cpp:3:9',
  '/scratch/my game/main.cpp:2',
);
const read = (text) => sanitizerReportIn(`==7==ERROR: ${text}`, SOURCES);

test('a use after free has its own line, and that of the delete', () => {
  const freed = frames('../../src/libsanitizer/asan/new.cpp:9', 'Queue.cpp:1', 'Queue.cpp:2');
  expect(
    read(`AddressSanitizer: heap-use-after-free\n${STACK}freed by thread T0 here:\n${freed}`),
  ).toEqual({
    kind: 'memory',
    what: 'At my game/Queue.cpp:3 it used memory that had been freed. It was freed at my game/Queue.cpp:2.',
    evidence: '  my game/Queue.cpp:3 | head = head->next;\n  my game/Queue.cpp:2 | delete head;',
  });
});

test.each([
  [
    'AddressSanitizer: SEGV on unknown address\nHint: address points to the zero page.',
    'memory',
    'used a null pointer',
  ],
  ['AddressSanitizer: SEGV on unknown address', 'memory', 'never set'],
  ['AddressSanitizer: stack-buffer-overflow', 'memory', 'outside an array'],
  ['AddressSanitizer: attempting double-free', 'memory', 'twice'],
  ['AddressSanitizer: FPE on unknown address', 'other', 'divided by zero'],
  [
    'LeakSanitizer: detected memory leaks\n\nDirect leak of 8 byte(s) allocated from:',
    'leak',
    'never freed',
  ],
])('%j is told in words', (heading, kind, words) => {
  expect(read(`${heading}\n${STACK}`)).toMatchObject({
    kind,
    what: expect.stringMatching(`^At my game/Queue.cpp:3 it .*${words}`),
  });
});

test('a library’s own leak, and the sanitizer’s own failure, are no fault', () => {
  expect(read(`LeakSanitizer: detected memory leaks\n${frames('/usr/lib/x.c:1')}`)).toBeUndefined();
  expect(read(`AddressSanitizer failed to allocate 0xdfff0001000 bytes\n${STACK}`)).toBeUndefined();
});
