import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inRepo, run, scratch, scratchFile } from '../../apps/cli/test/helpers/run.js';

run(process.execPath, [inRepo('scripts/write-examples.js'), inRepo('docs/library.md'), scratch]);

function contract(...files) {
  const { status, stdout, stderr } = run(process.execPath, [
    inRepo('scripts/contract.js'),
    ...files,
    '--no-color',
  ]);
  return { status, output: stdout + stderr };
}

test('the manual’s list and adapter pass the contract, and so does its test file', () => {
  expect(contract('my-list.ts', 'adapter.ts', 'my-list.test.ts')).toEqual({
    status: 0,
    output: expect.stringMatching(/Tests +48 passed/),
  });
});

test('a list with a bug fails it', () => {
  const buggy = readFileSync(join(scratch, 'my-list.ts'), 'utf8').replace('unshift', 'push');
  expect(contract(scratchFile('buggy.ts', buggy))).toEqual({
    status: 1,
    output: expect.stringMatching(/FAIL .*plays X, Y and Z/),
  });
});

test.each([
  ['missing.ts', 'no such file'],
  [scratchFile('main.cpp', ''), 'parlor circle check'],
  ['.', 'parlor circle check'],
  ['-', 'no such file'],
  [scratchFile('nothing.ts', 'export const list = 1;'), 'must export a class named CircleList'],
])('a file with no list is refused (%#)', (file, cause) => {
  expect(contract(file)).toEqual({ status: 1, output: expect.stringContaining(cause) });
});

test('the manual’s stack passes its contract, and so does a file with our queue', () => {
  const queue = scratchFile('ours.ts', "export { LinkedQueue } from '@parlor/tournament';");
  expect(contract('my-stack.ts', queue)).toEqual({
    status: 0,
    output: expect.stringMatching(/stack contract.*queue contract.*Tests +12 passed/s),
  });
});

test('a file that is named is never passed over', () => {
  const both =
    "export class CircleList {}\nexport { LinkedStack as default } from '@parlor/tournament';";
  expect(contract(scratchFile('both.ts', both))).toEqual({
    status: 1,
    output: expect.stringContaining('both.ts: CircleList has the members'),
  });
  expect(contract('my-list.ts', scratchFile('idle.test.ts', ''))).toEqual({
    status: 1,
    output: expect.stringContaining('No test found in suite idle.test.ts'),
  });
});

test('a list with other names gets one short message, with an adapter', () => {
  const { status, output } = contract(
    scratchFile('own.ts', 'export class CircleList { add() {} remove() {} next() {} }'),
  );
  expect([status, output.split('\n').length < 50]).toEqual([1, true]);
  expect(output).toMatch(
    /CircleList: capacity, size, advance, removeFirst, clear, \[Symbol.iterator]\..*function adapt/s,
  );
});
