// Plays a recorded run again.
import { escapeUnsafe } from '@parlor/input';
import type { Heard, Interaction } from '../runner.js';
import { linesIn, type Recording } from './recorder.js';

const PATIENCE_SECONDS = 2;

export interface Replay {
  /** Whether it printed what it had before. */
  readonly isAlike: boolean;
  readonly hasExited: boolean;
  readonly errors: string;
}

/** Stops as soon as the output is not `alike`, as the answers that are left may no longer fit. */
export function* replay(
  { steps }: Recording,
  alike: (printed: string, before: string) => boolean = (one, other) => one === other,
): Interaction<Replay> {
  let [errors, hasExited] = ['', false];
  for (const { move, output } of steps) {
    let heard: Heard = yield move;
    let printed = heard.output;
    errors += heard.errors;
    while (heard.kind === 'waiting' && !heard.isSure && !alike(printed, output)) {
      heard = yield { kind: 'listen', seconds: PATIENCE_SECONDS };
      [printed, errors] = [printed + heard.output, errors + heard.errors];
      if (heard.output === '') break;
    }
    hasExited = heard.kind === 'exited' || ('exitCode' in heard && heard.exitCode !== undefined);
    if (!alike(printed, output)) return { isAlike: false, hasExited, errors };
  }
  return { isAlike: true, hasExited, errors };
}

/** A whole run for a person to read, with our lines in « ». */
export function shown({ steps }: Recording): string {
  const text = steps.map(({ move, output, errors }) => {
    return [...linesIn(move).map((line) => `«${line}»\n`), output, errors].join('');
  });
  return text.join('').replaceAll('\t', '  ').split(/\r?\n/).map(escapeUnsafe).join('\n');
}
