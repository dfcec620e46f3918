import { escapeUnsafe, quote } from '@parlor/input';
import {
  cutShort,
  fault,
  inEach,
  right,
  unreadable,
  type Check,
  type Observation,
} from '../check.js';
import { ENDS } from '../judge.js';
import { tookNoTurn, type ScriptTrial } from './read.js';
import type { Topic } from './topics.js';
import type { Miswording } from './wording.js';

const COLUMN = 30;

export const CHECKS: readonly Check<ScriptTrial>[] = [
  topic('examples', 'The assignment’s own examples give its turns.'),
  topic('joins', 'A newcomer plays next, at any point of a lap.'),
  topic('removals', 'When a player leaves, the others keep their order.'),
  topic('duplicates', 'Of namesakes, only the one who plays soonest leaves.'),
  topic('refills', 'An empty table takes no turn, and can be filled again.'),
  topic('limit', 'Twenty may sit, and one more is turned away.'),
  { ...topic('mixed', 'Random commands give the right turns.'), isSkippedAfterFault: true },
  {
    id: 'wording',
    tests: 'A turn is worded "NAME takes a turn."',
    needs: (trial) =>
      trial.transcript.purpose === 'sample' && !trial.transcript.isShrunk && !tookNoTurn(trial),
    observe: inEach(({ wording }) =>
      wording.fault ? fault(howMisworded(wording.fault)) : right(),
    ),
  },
  {
    id: ENDS,
    tests: 'It never crashes, hangs or floods, and exits with code 0.',
    needs: () => true,
    observe: inEach((it) => (it.end === 'cut short' ? cutShort('', evidenceOf(it)) : right())),
  },
];

/** The topics judge only the order of the turns, so that one fault fails one check. */
function topic(id: Topic, tests: string): Check<ScriptTrial> {
  return { id, tests, needs: (it) => it.transcript.purpose === id, observe: inEach(observeTurns) };
}

function observeTurns(trial: ScriptTrial): Observation {
  const { areTurnsRight, actual, expected, end, transcript, wording } = trial;
  if (areTurnsRight) return right();
  if (!wording.isReadable) return unreadable('Its turns could not be told from its other lines.');
  const wasRightSoFar = actual.every((turn, at) => turn === expected[at]);
  if (end === 'cut short' && (wasRightSoFar || transcript.ending.kind === 'flooded'))
    return cutShort('', evidenceOf(trial));
  return fault(`The turns are wrong. ${whatDiffers(trial)}`, evidenceOf(trial));
}

export function howMisworded({ printed, expected }: Miswording): string {
  return `A turn must be worded exactly "${expected}", and it printed ${printed ? quote(printed) : 'none'}.`;
}

export function whatDiffers({ expected, actual }: ScriptTrial): string {
  if (actual.length === 0) return `It never printed the words "${expected[0]}"`;
  const at = [...actual, ''].findIndex((turn, at) => turn !== expected[at]);
  if (at >= expected.length) return `It took a turn too many, at turn ${at + 1}.`;
  return at === actual.length
    ? `It stopped short, before turn ${at + 1}.`
    : `Turn ${at + 1} differs.`;
}

/** The script, then the turns that were expected beside those that were taken. */
function evidenceOf({ transcript, expected, actual, printed }: ScriptTrial): string {
  if (transcript.ending.kind === 'not-started') return '';
  const row = (turn: string, due: string, taken: string, mark: string = ''): string =>
    `${turn.padStart(4)}  ${due.padEnd(COLUMN)}${taken.padEnd(COLUMN - 1)}${mark}`.trimEnd();
  const rows = Array.from({ length: Math.max(expected.length, actual.length) }, (_, at) => {
    const [due = '(nothing)', taken = '(nothing)'] = [expected[at], printed[at]];
    return row(`${at + 1}`, due, escapeUnsafe(taken), due === actual[at] ? '' : ' <- differs');
  });
  return [
    `${transcript.isShrunk ? 'The shortest script found' : 'A script'} that shows it:`,
    ...transcript.script.map((line, at) => `${`${at + 1}`.padStart(4)}  ${line}`),
    ...(rows.length > 0 ? [row('Turn', 'Expected', 'Actual'), ...rows] : []),
  ].join('\n');
}
