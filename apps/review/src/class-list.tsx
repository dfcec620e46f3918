import { lettersOf, needsOf, type Mark } from '@parlor/grader/page';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Marking } from './marking.js';
import { linkTo, openStem } from './navigation.js';

export function ClassList({ marking }: { marking: Marking }): VNode {
  const [sought, setSought] = useState('');
  const open = openStem.value;
  useEffect(() => {
    document.querySelector('nav [aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  const words = sought
    .split(/[\s,]+/)
    .map(lettersOf)
    .filter(Boolean);
  const hasWords = (text: string): boolean => words.every((it) => lettersOf(text).includes(it));
  const fits = (mark: Mark): boolean =>
    hasWords(mark.label) || [...marking.peopleOf(mark), ...needsOf(mark)].some(hasWords);
  return (
    <nav aria-label="Students">
      <input
        type="search"
        aria-label="Find a name, or what is needed"
        placeholder="Find a name or a part"
        onInput={({ currentTarget }) => setSought(currentTarget.value)}
      />
      <ul>
        {marking.view.sheet.marks.filter(fits).map((mark) => (
          <Row key={mark.stem} mark={mark} isOpen={mark.stem === open} />
        ))}
      </ul>
    </nav>
  );
}

/** An edit draws only its own row again, however large the class. */
function Row({ mark, isOpen }: { mark: Mark; isOpen: boolean }): VNode {
  return useMemo(() => {
    const needs = needsOf(mark);
    return (
      <li>
        <a href={linkTo(mark.stem)} aria-current={isOpen ? 'page' : undefined}>
          <bdi>{mark.label}</bdi> <b>{mark.points ?? '?'}</b>{' '}
          <small class={needs.length > 0 ? 'needs' : 'faint'}>
            {needs.length > 0 ? `Needs ${needs.join(', ')}` : 'Done'}
            {mark.late && ' · late'}
          </small>
        </a>
      </li>
    );
  }, [mark, isOpen]);
}
