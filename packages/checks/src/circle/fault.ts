import { MAX_PLAYERS } from '@parlor/circle-game';
import type { BadEnding } from '../visit.js';
import type { Script } from './script.js';
import type { Run } from './sending.js';
import { expectedTurns } from './turns.js';

/** A script that a program got wrong. */
export interface Fault {
  readonly verdict: 'wrong' | BadEnding['kind'];
  readonly reason: string;
  readonly script: Script;
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  /** False if only its ending was at fault. */
  readonly isOrderWrong: boolean;
  /** The end of the program's standard error. */
  readonly errors: string;
}

/** The fault in a run of `script` that took these `turns`, if it has one. */
export function faultIn(
  script: Script,
  { badEnding, errors }: Run,
  turns: readonly string[],
): Fault | undefined {
  const expected = expectedTurns(script);
  // A flood of turns is cut off a lap after it has gone wrong.
  const actual = turns.slice(0, expected.length + MAX_PLAYERS);
  const isOrderWrong = actual.join('\n') !== expected.join('\n');
  const evidence = { script, expected, actual, isOrderWrong, errors };
  if (!badEnding)
    return isOrderWrong
      ? { verdict: 'wrong', reason: whatDiffers(expected, actual), ...evidence }
      : undefined;

  // A grader needs to know when it was not the turn order that failed.
  const aside = !isOrderWrong && expected.length > 0 ? ' Its turns in that script were right.' : '';
  return { verdict: badEnding.kind, reason: badEnding.reason + aside, ...evidence };
}

function whatDiffers(expected: readonly string[], actual: readonly string[]): string {
  if (actual.length === 0) return `It never printed the words "${expected[0]}"`;
  const at = [...actual, ''].findIndex((turn, at) => turn !== expected[at]);
  if (at >= expected.length) return `It took a turn too many, at turn ${at + 1}.`;
  return at === actual.length
    ? `It stopped short, before turn ${at + 1}.`
    : `Turn ${at + 1} differs.`;
}
