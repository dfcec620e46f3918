import { answerToAllow } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { unlessDoubleClick } from '../shell/controls/buttons.js';
import { current } from './current.js';

/** Lets the table overrule a miss, until the next answer is given. */
export function CountIt(): JSX.Element | null {
  const { events, sinceAnswer } = current.scene.value;
  const miss = events.slice(Math.max(0, events.length - sinceAnswer)).find(answerToAllow);
  const answer = miss && answerToAllow(miss);
  if (!answer || miss.kind !== 'riddle-answered') return null;
  const countIt = (): void => current.replaceAnswer(answer);
  return (
    <div class="count-it">
      <p class="small muted" id="miss">
        <span class="clipped">
          “<bdi>{miss.guess}</bdi>” (<bdi>{miss.who.name}</bdi>)
        </span>{' '}
        <span class="clipped">
          <bdi>{answer}</bdi>?
        </span>
      </p>
      <button aria-describedby="miss" onClick={unlessDoubleClick(countIt)}>
        Count it
      </button>
    </div>
  );
}
