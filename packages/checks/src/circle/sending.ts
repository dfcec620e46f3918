// The ways to send a script.
import type { Ending, Heard, Interaction } from '../runner.js';
import type { Transcript } from '../transcript.js';
import type { Script } from './script.js';

export interface Manner {
  /** The lines to send for a script. */
  readonly linesFor: (script: Script) => readonly string[];
  readonly isOneAtATime?: boolean;
  /** Why a program is sent its scripts in this way. */
  readonly note?: string;
}

/** The first that suits a program is used. */
export const MANNERS: readonly [Manner, ...Manner[]] = [
  { linesFor: (script) => script },
  {
    linesFor: (script) => [...script, '', ''],
    note: 'It waits for Enter after QUIT, so it was sent that.',
  },
  {
    linesFor: (script) => ['', ...script, '', ''],
    note: 'It waits for Enter before the first command, so it was sent that.',
  },
  {
    linesFor: (script) => [...script, ''],
    isOneAtATime: true,
    note: 'It loses lines that arrive together, as from a file, so it was sent one at a time.',
  },
];

/** As from a file, or as a person types. The program starts within `startSeconds`. */
export function* send(
  script: Script,
  manner: Manner,
  startSeconds: number,
): Interaction<Transcript> {
  const lines = manner.linesFor(script);
  if (!manner.isOneAtATime)
    return transcriptOf([yield { kind: 'finish', input: `${lines.join('\n')}\n` }]);
  const heard = [yield { kind: 'listen', seconds: startSeconds }];
  const isWaiting = (): boolean => heard.at(-1)?.kind === 'waiting';
  for (const line of lines) if (isWaiting()) heard.push(yield { kind: 'type', line });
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
