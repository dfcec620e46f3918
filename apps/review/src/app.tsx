import { capitalised, Chart, Facts, Leftovers, needsOf } from '@parlor/grader/page';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ClassList } from './class-list.js';
import type { Marking } from './marking.js';
import { linkTo, openNext, openStem } from './navigation.js';
import { SaveStatus, Troubles } from './save-status.js';
import { Student } from './student.js';

export function App({ marking }: { marking: Marking }): VNode {
  const { title, marks } = marking.view.sheet;
  const done = marks.filter((mark) => needsOf(mark).length === 0).length;
  const mark = marking.markOf(openStem.value);
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (mark ?? next.current?.focus()), [mark?.stem]);
  return (
    <>
      <header>
        <h1>
          <a href={linkTo('')}>{capitalised(title)} marks</a>
        </h1>
        <label class="progress">
          <progress value={done} max={marks.length} /> {done} of {marks.length} done
        </label>
        <button ref={next} class="plain" onClick={() => openNext(marks)}>
          Next unmarked <kbd>Ctrl+Enter</kbd>
        </button>
        <SaveStatus marking={marking} />
        <Troubles marking={marking} />
      </header>
      <ClassList marking={marking} />
      {mark ? (
        <Student key={mark.stem} marking={marking} mark={mark} />
      ) : (
        <main class="overview" tabIndex={0}>
          <h2>{done === marks.length ? 'Everyone is marked' : 'The class'}</h2>
          <Facts sheet={marking.view.sheet} />
          <Chart sheet={marking.view.sheet} />
          <Leftovers sheet={marking.view.sheet} warnings={marking.view.warnings} />
        </main>
      )}
    </>
  );
}
