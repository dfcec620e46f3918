// The two ways to send a script.
import type { Ending, Heard, Interaction } from '../runner.js';
import type { Transcript } from '../transcript.js';
import type { Script } from './script.js';

/** As from a file. */
export function* allAtOnce(script: Script): Interaction<Transcript> {
  return transcriptOf([yield { kind: 'finish', input: `${script.join('\n')}\n` }]);
}

/** As a person types, for a program that loses lines which come early. It starts within `startSeconds`. */
export function* lineByLine(script: Script, startSeconds: number): Interaction<Transcript> {
  const heard = [yield { kind: 'listen', seconds: startSeconds }];
  const isWaiting = (): boolean => heard.at(-1)?.kind === 'waiting';
  for (const line of script) if (isWaiting()) heard.push(yield { kind: 'type', line });
  if (isWaiting()) heard.push(yield { kind: 'finish', input: '' });
  return transcriptOf(heard);
}

function transcriptOf(heard: readonly Heard[]): Transcript {
  const exchanges = heard.map(({ output, errors, seconds }) => ({
    printed: output,
    errors,
    seconds,
  }));
  return { exchanges, ending: heard.at(-1) as Ending, wasInputClosed: true };
}
