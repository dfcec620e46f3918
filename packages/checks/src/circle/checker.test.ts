import { CircleList } from '@parlor/circle-array';
import { Game } from '@parlor/circle-game';
import { expect, test } from 'vitest';
import { studentWith } from '../../test/student-runner.js';
import { CircleChecker, scriptsByTopic } from './index.js';

const TOPICS = scriptsByTopic(1);

function ourReplies(lines) {
  const game = new Game(new CircleList(20));
  return lines.map((line) => game.transduce(line)).join('\n');
}

async function check(run) {
  const checker = await CircleChecker.start(run, 5);
  const fault = await checker.firstFault([...TOPICS.values()].flat());
  return fault && checker.shrunk(fault);
}

test.each([
  ['a correct, chatty program', studentWith('none')],
  [
    'our own game',
    async (input) => ({ output: ourReplies(input.split('\n')), errors: '', seconds: 0 }),
  ],
])('%s passes', async (_name, run) => {
  expect(await check(run)).toBeUndefined();
});

test.each([
  ['joins-last', 4],
  ['round-from-slot-0', 5],
  ['skips-after-removal', 8],
  ['wraps-backwards', 8],
  ['matches-prefix', 4],
  ['removes-from-slot-0', 8],
  ['removes-all-namesakes', 5],
  ['refuses-namesakes', 4],
  ['ghost-when-empty', 2],
  ['seats-19', 22],
  ['no-limit', 23],
])('the bug %s is caught, in at most %i lines', async (bug, lines) => {
  const { verdict, script, expected, actual } = await check(studentWith(bug));
  expect(verdict).toBe('wrong');
  expect(script.length).toBeLessThanOrEqual(lines);
  expect(actual).not.toEqual(expected);
  expect(ourReplies(script).match(/.* takes a turn\./g) ?? []).toEqual(expected);
});

test.each([
  ['crashes-when-empty', 'crashed', ['PLAY', 'QUIT']],
  ['hangs-on-stranger', 'hung', [expect.stringMatching(/^REMOVE/), 'QUIT']],
  ['floods', 'flooded', ['PLAYROUND', 'QUIT']],
])('a program that %s is reported as %s', async (bug, verdict, script) => {
  expect(await check(studentWith(bug))).toMatchObject({ verdict, script });
});

test.each([
  ['removes-from-slot-0', ['duplicates', 'mixed']],
  ['no-limit', ['limit', 'mixed']],
  ['seats-19', ['limit', 'mixed']],
])('the bug %s fails just the topics %j', async (bug, topics) => {
  const checker = await CircleChecker.start(studentWith(bug), 5);
  const failed = [];
  for (const [topic, scripts] of TOPICS) if (await checker.firstFault(scripts)) failed.push(topic);
  expect(failed).toEqual(topics);
});
