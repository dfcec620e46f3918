// Whose fault it is when a conversation ends badly.
import { quote } from '@parlor/input';
import { quoted } from '../evidence.js';
import { cannotTell, fail, type Judgement } from '../report.js';
import { Answers } from './answers.js';
import type { Outcome } from './conversation.js';

const HEADLINES = {
  crashed: 'The program crashed.',
  hung: 'The program hung.',
  flooded: 'The program printed without end.',
  'not-started': 'The program did not start.',
} as const;

const NO_PROMPT =
  'It waited for input, but had printed nothing. A C program may need fflush(stdout) after each prompt.';

export function lastWordsOf({ transcript, errors }: Outcome): string {
  return [
    quoted('It ended like this, with our answers in « »:', transcript),
    quoted('Its standard error ended with:', errors.trimEnd().split('\n').slice(-5)),
  ]
    .filter((part) => part !== '')
    .join('\n');
}

/** Our own confusion, with the way out of it. */
export function confusion(outcome: Outcome, what: string = 'The checker lost its way.'): Judgement {
  const { doubt, transcript, ending } = outcome;
  const silence = ending.kind === 'exited' ? 'It ended, and had printed nothing.' : NO_PROMPT;
  if (!doubt)
    return cannotTell(/\p{L}{3}/u.test(transcript) ? what : silence, lastWordsOf(outcome));
  return cannotTell(
    `${what} It was not sure of the prompt ${quote(doubt.piece)}.`,
    lastWordsOf(outcome),
    'Put this line in a file for --answers. If the meaning is wrong, give another, or what to type:',
    `  ${Answers.lineFor(doubt.piece, doubt.meaning)}`,
  );
}

/**
 * The fault in how a program ended, if it ended badly. It is blamed only if our answers were
 * `understood`: one that is given a name where it wants a number may well crash or flood.
 */
export function judgeEnding(
  outcome: Outcome,
  isUnderstood: boolean,
  context: string = '',
): Judgement | undefined {
  const { ending, wasAsking } = outcome;
  if (ending.kind === 'exited') return undefined;
  if (ending.kind === 'lost') return confusion(outcome);
  if (ending.kind === 'slow') {
    const what = `After ${Math.round(outcome.seconds)} s it was still printing. It may never end, or may only sleep a lot.`;
    return cannotTell(what, lastWordsOf(outcome));
  }
  const what = `${HEADLINES[ending.kind]} ${ending.reason}`;
  // A program that polls for its input looks just like one that spins.
  if (!isUnderstood || (ending.kind === 'hung' && wasAsking))
    return confusion(outcome, `${what} That may be from an answer of ours.`);
  return fail(what, context, lastWordsOf(outcome));
}

/** A main that returns 1 at its proper end has done no harm. One that dies of an exception says so. */
export function harmlessExitCode({ ending, errors }: Outcome): number | undefined {
  return ending.kind === 'crashed' && errors.trim() === '' ? ending.exitCode : undefined;
}

/** A note, if any of these runs came to its proper end with a code other than 0. */
export function exitCodeNote(outcomes: readonly Outcome[]): string[] {
  const code = outcomes.map(harmlessExitCode).find(Boolean);
  return code
    ? [`It exits with code ${code}, which by custom means a failure. Return 0 from main.`]
    : [];
}
