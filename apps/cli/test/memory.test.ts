import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scratchFile, start } from './helpers/run.js';

const REPORT_PEAK = scratchFile(
  'peak.cjs',
  'process.on("exit", () => console.error(process.resourceUsage().maxRSS))',
);

/** Runs the program with a reader that stalls at first. Gives peak memory and the lines printed. */
async function measure(args, input = [], nodeArgs = []) {
  const { child, ended } = start(args, ['--require', REPORT_PEAK, ...nodeArgs]);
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

// Peak memory would hide a leak among garbage, so this caps the heap. The fighters need about 25 MB,
// and their 54 MB of text, or the events behind it, would not fit beside them.
test('25,000 fighters a side are told in full within a heap that holds little else', async () => {
  const lineup = scratchFile('long.csv', 'A,Medusa\nB,Medusa\n'.repeat(25_000));
  const args = ['tournament', '--seed', '1', '--verbose', '--lineup', lineup];
  const { lines } = await measure(args, [], ['--max-old-space-size=64']);
  expect(lines).toBeGreaterThan(600_000);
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
