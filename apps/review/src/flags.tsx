// What is in doubt about a mark, with the ways to settle it.
import { describeOutdated, describeReverted, hiddenChecksOf, valueOf } from '@parlor/grader/page';
import { listWords, quote } from '@parlor/input';
import type { VNode } from 'preact';
import type { OfStudent, Wanted } from './student.js';

export function Flags({
  marking,
  mark,
  show,
}: OfStudent & { show: (wanted: Wanted) => void }): VNode {
  const hidden = hiddenChecksOf(mark).map(({ id }) => quote(id));
  const doubts = [
    ...describeOutdated(mark),
    hidden.length > 0 &&
      `Another fault kept ${listWords(hidden, 'and')} from being seen, so those points are lost.`,
  ].filter(Boolean);
  return (
    <>
      {doubts.length > 0 && (
        <p class="flag">
          {doubts.join(' ')}{' '}
          <button
            type="button"
            class="plain"
            onFocus={() => show('checks')}
            onClick={() => marking.set(mark, { kind: 'look' }, mark.look)}
          >
            Let it stand
          </button>
        </p>
      )}
      {mark.reverted.map((reverted) => {
        const field = { kind: 'cell', column: reverted.column } as const;
        return (
          <p class="flag" key={reverted.column}>
            {describeReverted(reverted)}{' '}
            <button
              type="button"
              class="plain"
              onClick={() => marking.set(mark, field, reverted.value)}
            >
              Put it back
            </button>{' '}
            <button
              type="button"
              class="plain"
              onClick={() => marking.set(mark, field, valueOf(mark, field))}
            >
              Keep the file’s
            </button>
          </p>
        );
      })}
    </>
  );
}
