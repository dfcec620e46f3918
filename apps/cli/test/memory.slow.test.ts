import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { Output } from '../src/console/output.js';
import { scratchFile, start } from './helpers/run.js';

const REPORT_PEAK = scratchFile(
  'peak.cjs',
  'process.on("exit", () => console.error(process.resourceUsage().maxRSS))',
);

/** Runs the program with a reader that stalls at first. Gives peak memory and the lines printed. */
async function measure(args, input = [], nodeArgs = ['--require', REPORT_PEAK]) {
  const { child, ended } = start(args, nodeArgs);
  let lines = 0;
  child.stdout.pause().on('data', (chunk) => (lines += chunk.toString().split('\n').length - 1));
  Readable.from(input).pipe(child.stdin);
  await setTimeout(1000);
  child.stdout.resume();
  const { status, stderr } = await ended;
  expect(status).toBe(0);
  return { peak: Number(stderr), lines };
}

test('ten million circle commands take at most twice the memory of one million', async () => {
  const tenThousand = 'ADD Joe\nADD Sally\nPLAYROUND\nREMOVE Joe\nREMOVE Sally\n'.repeat(2000);
  const [small, large] = await Promise.all(
    [100, 1000].map((count) => measure(['circle'], Array(count).fill(tenThousand))),
  );
  expect([small.lines, large.lines]).toEqual([400_000, 4_000_000]);
  expect(large.peak / small.peak).toBeLessThanOrEqual(2);
});

test('a line of 200 MB is refused without being held', async () => {
  const { peak, lines } = await measure(['circle'], Array(200).fill(Buffer.alloc(1e6, 'a')));
  expect(lines).toBe(1);
  expect(peak).toBeLessThan(200_000);
});

// Peak memory would hide a leak among garbage, so this collects that, and weighs what is still in use.
const REPORT_LIVE = scratchFile(
  'live.cjs',
  `let most = 0;
  setInterval(() => {
    gc();
    const { heapUsed, external } = process.memoryUsage();
    most = Math.max(most, heapUsed + external);
  }, 250).unref();
  process.on('exit', () => console.error(most / 1000));`,
);

test('25,000 fighters a side are told in full, and their 54 MB of text is not kept', async () => {
  const lineup = scratchFile('long.csv', 'A,Medusa\nB,Medusa\n'.repeat(25_000));
  const args = ['tournament', '--seed', '1', '--verbose', '--lineup', lineup];
  const { peak, lines } = await measure(args, [], ['--expose-gc', '--require', REPORT_LIVE]);
  expect(lines).toBeGreaterThan(600_000);
  expect(peak).toBeGreaterThan(10_000);
  expect(peak).toBeLessThan(45_000);
});

test('output waits for its reader, so that text cannot pile up', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(false);
  const printed = vi.fn();
  const printing = new Output((text) => text).print('x'.repeat(100_000)).then(printed);
  await setTimeout(20);
  const [[, whenTaken]] = write.mock.calls;
  write.mockRestore();
  expect(printed).not.toHaveBeenCalled();
  whenTaken();
  await printing;
});

test.each([
  [['tournament', 'simulate', '--lineup', scratchFile('duel.csv', 'A,Medusa\nB,Harry\n')], 5e6],
  [['jumanji', 'simulate', '--players', '2'], 5e3],
])('twenty times the runs take no more memory (%#)', async (command, runs) => {
  const [small, large] = await Promise.all(
    [runs, 20 * runs].map((count) => measure([...command, '--threads', '1', '--runs', `${count}`])),
  );
  expect(large.peak / small.peak).toBeLessThanOrEqual(1.5);
});
