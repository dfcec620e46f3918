// One student: their work on the left, and their marks on the right.
import type { Mark, PartView, Place, StudentView } from '@parlor/grader/page';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Marking } from './marking.js';
import { MarksForm } from './marks-form.js';
import { useLoaded } from './use-loaded.js';
import { Viewer } from './viewer.js';

export interface OfStudent {
  readonly marking: Marking;
  readonly mark: Mark;
}

/** What the viewer has been asked for. A part's places are known only once the student has loaded. */
export type Wanted = 'checks' | Place | { readonly part: string; readonly step: number };

export function Student({ marking, mark }: OfStudent): VNode {
  const { stem, handIn, seed, checks } = mark;
  const key = JSON.stringify([stem, handIn, seed, checks, marking.view.sheet.rubric]);
  const { value: view, fault } = useLoaded(key, () => marking.server.studentView(stem));
  const [wanted, show] = useState<Wanted>('checks');
  const { place, part } = found(wanted, view);
  return (
    <main class="student">
      <MarksForm marking={marking} mark={mark} view={view} place={place} show={show} />
      <section class="viewer" aria-label="Their work">
        {view ? (
          <Viewer marking={marking} mark={mark} view={view} place={place} show={show} part={part} />
        ) : (
          <p>{fault ?? 'Loading…'}</p>
        )}
      </section>
    </main>
  );
}

function found(wanted: Wanted, view: StudentView | undefined): { place?: Place; part?: PartView } {
  if (wanted === 'checks') return {};
  if ('file' in wanted) return { place: wanted };
  const part = view?.parts.find(({ name }) => name === wanted.part);
  return { part, place: part?.places.at(wanted.step % part.places.length) };
}
