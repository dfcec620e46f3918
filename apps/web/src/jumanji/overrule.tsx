import { overrulingOf } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { unlessDoubleClick } from '../shell/controls/buttons.js';
import { current } from './current.js';

const LABELS = { allow: 'Count it', deny: 'Refuse it' } as const;

/** Lets the table overrule a verdict, until the next answer is given. */
export function Overrule(): JSX.Element | null {
  const { events, sinceAnswer } = current.scene.value;
  const verdict = events.slice(Math.max(0, events.length - sinceAnswer)).find(overrulingOf);
  const overruling = verdict && overrulingOf(verdict);
  if (!overruling || verdict.kind !== 'riddle-answered') return null;
  const overrule = (): void => current.replaceAnswer(overruling.answer);
  return (
    <div class="overrule">
      <p class="small muted" id="verdict">
        <span class="clipped">
          {verdict.isSolved ? '✓' : '✗'} “<bdi>{verdict.guess}</bdi>” (<bdi>{verdict.who.name}</bdi>
          )
        </span>{' '}
        <span class="clipped">
          <bdi>{verdict.card.danger}</bdi>?
        </span>
      </p>
      <button aria-describedby="verdict" onClick={unlessDoubleClick(overrule)}>
        {LABELS[overruling.kind]}
      </button>
    </div>
  );
}
