import { CircleList } from '@parlor/circle-array';
import { Game } from '@parlor/circle-game';
import { expect, test } from 'vitest';
import { troubleIn } from '../../test/console-runner.js';
import { studentWith } from '../../test/student-runner.js';
import { CIRCLE_CHECKER } from './index.js';

function ourReplies(lines) {
  const game = new Game(new CircleList(20));
  return lines.map((line) => game.transduce(line)).join('\n');
}

const report = (run, seed = 1) => CIRCLE_CHECKER.check(run, { seed, timeout: 5 });
const check = async (run) => (await report(run)).details;
const failedBy = async (...args) => troubleIn(await report(...args));

test.each(['none', 'loses-lines', 'greets', 'pauses-first', 'pauses-last'])(
  'a correct, chatty program passes (%s)',
  async (bug) => {
    expect(await failedBy(studentWith(bug))).toEqual([]);
  },
);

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
  ['refuses-initials', 'examples'],
  ['cuts-names', 'joins'],
  ['matches-start', 'removals'],
  ['removes-from-slot-0', 'duplicates'],
  ['null-player', 'refills'],
  ['no-limit', 'limit'],
  ['seats-19', 'limit'],
  ['tires', 'mixed'],
  ...['no-full-stop', 'quotes', 'capitals', 'lead-in', 'own-words', 'never-clears'].map((bug) => [
    bug,
    'wording',
  ]),
  ['exits-with-1', 'ends'],
  ['hangs-at-quit', 'ends'],
])('the bug %s fails %s and nothing else, on any seed', async (bug, id) => {
  for (const seed of [1, 2, 3]) expect(await failedBy(studentWith(bug), seed)).toEqual([id]);
});

test.each([
  ['crashes-when-empty', ['(refills)', 'ends']],
  [
    'shows-table',
    ['examples?', 'joins?', 'removals?', 'duplicates?', 'refills?', 'limit?', 'mixed?', 'wording'],
  ],
])('the bug %s gives %j', async (bug, trouble) =>
  expect(await failedBy(studentWith(bug))).toEqual(trouble),
);

test('a program that is too slow for the joined scripts alone is not hung', async () => {
  const run = (interaction, setting) => {
    const { input } = interaction.next().value;
    const seconds = 0.35 + 0.04 * (ourReplies(input.split('\n')).match(/takes/g)?.length ?? 0);
    const heard =
      seconds > setting.timeout
        ? { kind: 'hung', reason: '', output: '' }
        : { kind: 'exited', output: ourReplies(input.split('\n')) };
    return interaction.next({ ...heard, errors: '', seconds }).value;
  };
  expect(await failedBy(run)).toEqual([]);
});

test('a fault of wording shows the line that was printed', async () => {
  expect(await check(studentWith('lead-in'))).toMatchObject({
    verdict: 'wrong',
    expected: ['Verity takes a turn.'],
    actual: ['Next up, Verity takes a turn.'],
  });
});

test('a crash fails `ends`, though an earlier script of its topic went wrong', async () => {
  expect(await failedBy(studentWith('two-faults'))).toContain('ends');
});

test('the turns in the evidence are in the program’s own words', async () => {
  const reworded = (interaction, options) =>
    studentWith('joins-last')(
      (function* () {
        let step = interaction.next();
        while (!step.done) {
          const heard = yield step.value;
          step = interaction.next({
            ...heard,
            output: heard.output.replace(/(\w+) takes a turn\.\r/g, '$1 is up!'),
          });
        }
        return step.value;
      })(),
      options,
    );
  const { evidence } = (await report(reworded)).checks[0];
  expect(evidence).toMatch(/takes a turn\. +\S* ?\w+ is up! +<- differs/);
});
