// What is in doubt about a mark, with the ways to settle it.
import {
  describeOutdated,
  describeReverted,
  hiddenChecksOf,
  valueOf,
  type Mark,
} from '@parlor/grader/page';
import { listWords, quote } from '@parlor/input';
import type { VNode } from 'preact';
import type { Marking } from './marking.js';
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
      {mark.reverted.length > 0 && (
        <p class="flag">
          {describeReverted(mark)} <PutBack marking={marking} marks={[mark]} />
        </p>
      )}
    </>
  );
}

/** A spreadsheet that was open all along undoes the edits of a whole sitting. */
export function RevertedInClass({ marking }: { marking: Marking }): VNode | null {
  const marks = marking.view.sheet.marks.filter(({ reverted }) => reverted.length > 0);
  if (marks.length < 2) return null;
  return (
    <p class="flag">
      An older by-hand.csv has been saved over your edits for {marks.length} students.{' '}
      <PutBack marking={marking} marks={marks} />
    </p>
  );
}

function PutBack({ marking, marks }: { marking: Marking; marks: readonly Mark[] }): VNode {
  function settle(keep: 'mine' | 'the file’s'): void {
    for (const mark of marks) {
      for (const { column, value } of mark.reverted) {
        const field = { kind: 'cell', column } as const;
        marking.set(mark, field, keep === 'mine' ? value : valueOf(mark, field));
      }
    }
  }
  return (
    <>
      <button type="button" class="plain" onClick={() => settle('mine')}>
        Put mine back
      </button>{' '}
      <button type="button" class="plain" onClick={() => settle('the file’s')}>
        Keep the file’s
      </button>
    </>
  );
}
