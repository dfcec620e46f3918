import { CircleList as ArrayList } from '@parlor/circle-array';
import { CircleList as LinkedList } from '@parlor/circle-linked';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inRepo, parlor, scratchFile, start } from './helpers/run.js';

const CASES = inRepo('packages/circle-game/cases/scripts');
const caseNames = readdirSync(CASES, { recursive: true }).filter((name) => name.endsWith('.in'));

describe.each(['array', 'linked'])('on the %s list', (list) => {
  test.each(caseNames)('%s prints exactly its .out', (name) => {
    const stdout = readFileSync(`${CASES}/${name.replace(/in$/, 'out')}`, 'utf8');
    expect(parlor(['circle', '--list', list], readFileSync(`${CASES}/${name}`))).toEqual({
      status: 0,
      stdout,
      stderr: '',
    });
  });
});

test('the two lists have the same public members', () => {
  const membersOf = (object) =>
    object === Object.prototype || object === Function.prototype
      ? []
      : Reflect.ownKeys(object)
          .map((key) => {
            const { value, get, set } = Object.getOwnPropertyDescriptor(object, key);
            const kind =
              typeof value === 'function'
                ? `method/${value.length}`
                : [get && 'get', set && 'set'].join('');
            return `${String(key)} ${kind}`.trim();
          })
          .concat(membersOf(Object.getPrototypeOf(object)))
          .sort();

  expect(membersOf(new ArrayList(1))).toEqual(membersOf(new LinkedList(1)));
  expect(membersOf(ArrayList)).toEqual(membersOf(LinkedList));
  expect(membersOf(new ArrayList(1))).toEqual(expect.arrayContaining(['add method/1', 'size get']));
});

test.each([
  ['UTF-16 and CRLF', Buffer.from('\ufeffADD Zoë\r\nPLAY\r\n', 'utf16le')],
  ['UTF-8 and CR', Buffer.from('ADD Zoë\rPLAY')],
])('a script file may be in %s', (_name, bytes) => {
  expect(parlor(['circle', scratchFile('script.txt', bytes)]).stdout).toBe('Zoë takes a turn.\n');
});

test('a script stops at a line that is not UTF-8', () => {
  expect(parlor(['circle'], Buffer.from('ADD A\nPLAY\nADD Zoë\nPLAY', 'latin1'))).toEqual({
    status: 1,
    stdout: 'A takes a turn.\n',
    stderr: expect.stringMatching(/^Error: line 3: .*Save the file as UTF-8/),
  });
});

test('a refusal is a reply, and the script goes on', () => {
  const { status, stdout, stderr } = parlor(
    ['circle'],
    `PLAY\nADD ${'x'.repeat(1e6)}\nADD A\nPLAY\n`,
  );
  expect(stdout).toMatch(/^Error: .*empty.*\nError: .*4096.*\nA takes a turn\.\n$/);
  expect([status, stderr]).toEqual([0, '']);
});

test('replies come while the input is open, and QUIT does not wait for it to close', async () => {
  const { child, ended } = start(['circle']);
  child.stdin.write('ADD A\nPLAY\n');
  expect(String(await once(child.stdout, 'data'))).toBe('A takes a turn.\n');
  child.stdin.write('QUIT\n');
  expect(await ended).toEqual({ status: 0, stderr: '' });
});
