// The two ways to send a script.
import type { BadEnding, Heard, Visit } from '../visit.js';
import type { Script } from './script.js';

const KEPT_OF_ERRORS = 2000;

/** What came of one script. */
export interface Run {
  readonly badEnding?: BadEnding;
  readonly output: string;
  /** The end of standard error. */
  readonly errors: string;
  readonly seconds: number;
}

/** As from a file. */
export function* allAtOnce(script: Script): Visit<Run> {
  return runOf([yield { kind: 'finish', input: `${script.join('\n')}\n` }]);
}

/** As a person types, for a program that loses lines which come early. It starts within `startSeconds`. */
export function* lineByLine(script: Script, startSeconds: number): Visit<Run> {
  const heard = [yield { kind: 'listen', seconds: startSeconds }];
  const isWaiting = (): boolean => heard.at(-1)?.kind === 'waiting';
  for (const line of script) if (isWaiting()) heard.push(yield { kind: 'type', line });
  if (isWaiting()) heard.push(yield { kind: 'finish', input: '' });
  return runOf(heard);
}

function runOf(heard: readonly Heard[]): Run {
  const last = heard.at(-1) as Heard;
  return {
    ...(last.kind !== 'exited' &&
      last.kind !== 'waiting' && { badEnding: { kind: last.kind, reason: last.reason } }),
    output: heard.map(({ output }) => output).join(''),
    errors: heard
      .map(({ errors }) => errors)
      .join('')
      .slice(-KEPT_OF_ERRORS),
    seconds: last.seconds,
  };
}
