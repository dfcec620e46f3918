import { labelOf } from '@parlor/checks';
import {
  adjustmentsOf,
  columnsOf,
  ListUnder,
  partsOf,
  type Column,
  type ScoreItem,
  type Mark,
  type Place,
  type StudentView,
} from '@parlor/grader/page';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { NumberBox, WordsBox } from './boxes.js';
import { earlierWords } from './earlier-words.js';
import { Flags } from './flags.js';
import { RemarkList } from './remarks.js';
import type { OfStudent, Wanted } from './student.js';

interface Props extends OfStudent {
  /** None until it has loaded. */
  readonly view: StudentView | undefined;
  /** The one that the viewer has. */
  readonly place: Place | undefined;
  readonly show: (wanted: Wanted) => void;
}

/** Enter goes through these, and passes over the checks that need nothing. */
const STOPS = '.needed input, .flag button, .comment textarea';

export function MarksForm(props: Props): VNode {
  const { marking, mark } = props;
  const { sheet } = marking.view;
  const people = marking.peopleOf(mark).join('; ');
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const stops = stopsIn(form.current);
    (stops.find((it) => (it as HTMLInputElement).value === '') ?? stops[0])?.focus();
  }, []);
  const rowsFor = (items: readonly ScoreItem[]): VNode[] =>
    items.map((item) => <ItemRow {...props} key={item.name} item={item} />);
  return (
    <form
      ref={form}
      aria-labelledby="name"
      onKeyDown={onEnter}
      onSubmit={(it) => it.preventDefault()}
    >
      <h2 id="name">
        <bdi>{mark.label}</bdi>
        <span class="total">{`${mark.points ?? '?'} of ${mark.outOf}`}</span>
      </h2>
      {people && (
        <p class="faint">
          <bdi>{people}</bdi>
        </p>
      )}
      {rowsFor(partsOf(mark))}
      <Flags {...props} />
      <h3>
        Checks <span class="total">{`${mark.checked.points ?? '?'} of ${mark.checked.outOf}`}</span>
      </h3>
      <div class="checks">
        {rowsFor(mark.items.filter((item) => item.kind !== 'part' && matters(item, mark)))}
      </div>
      {mark.points === null && !mark.checked.points && (
        <ZeroForTheRest marking={marking} mark={mark} />
      )}
      <Adjustments marking={marking} mark={mark} />
      <div class="comment">
        <WordsBox
          marking={marking}
          mark={mark}
          label="Comment"
          field={{ kind: 'cell', column: 'comment' }}
          earlier={() => earlierWords(sheet.marks.map(({ comment }) => comment))}
        />
      </div>
      <RemarkList {...props} />
      <ListUnder heading={<h3>Notes</h3>} lines={props.view?.notes ?? []} />
    </form>
  );
}

/** For a hand-in with no program in it, say. */
function ZeroForTheRest({ marking, mark }: OfStudent): VNode {
  function giveZeros(): void {
    for (const { name, points } of mark.items) {
      const field = { kind: 'cell', column: name } as const;
      if (points === null && marking.valueOf(mark, field) === '') marking.set(mark, field, '0');
    }
  }
  return (
    <button type="button" onClick={giveZeros}>
      Give 0 for all that is blank
    </button>
  );
}

/** A check that is worth nothing is shown only if it has something to say. */
function matters({ name, worth }: ScoreItem, { checks }: Mark): boolean {
  return worth > 0 || checks.some(({ id, result }) => id === name && result !== 'pass');
}

function stopsIn(form: Element | null): HTMLElement[] {
  return [...(form?.querySelectorAll<HTMLElement>(STOPS) ?? [])];
}

function onEnter(event: KeyboardEvent): void {
  const { target, key, ctrlKey, metaKey } = event;
  if (key !== 'Enter' || ctrlKey || metaKey || !(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const isLater = (stop: Element): boolean =>
    (target.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING) > 0;
  if (target.ariaInvalid !== 'true') stopsIn(target.form).find(isLater)?.focus();
}

function columnNamed(name: string, { marking }: OfStudent): Column {
  return columnsOf(marking.view.sheet.rubric).find((it) => it.name === name) as Column;
}

function ItemRow(props: Props & { item: ScoreItem }): VNode {
  const { marking, mark, item, place, show } = props;
  const { name, kind, worth, points } = item;
  const id = useId();
  const part = props.view?.parts.find((it) => it.name === name);
  const verdict = mark.checks.find((check) => check.id === name);
  const showStep = (step: number): void => show(kind === 'part' ? { part: name, step } : 'checks');

  /** The hands need not leave the box to look through the work. */
  function onKeyDown(event: KeyboardEvent): void {
    const [step, pages] = [STEPS[event.key], PAGES[event.key]];
    if (step ?? pages) event.preventDefault();
    if (step) showStep((part?.places.findIndex((it) => it === place) ?? 0) + step);
    const shown = document.querySelector('.viewer .shown');
    if (pages) shown?.scrollBy(0, pages * shown.clientHeight);
  }
  return (
    <div class={kind === 'part' || points === null ? 'row needed' : 'row'}>
      <label for={id}>{name}</label>
      {kind !== 'part' && (
        <span class={verdict?.result ?? 'faint'}>
          {verdict ? labelOf(verdict) : 'not run'}
          {kind === 'overruled check' && ', overruled'}
        </span>
      )}
      <span class="worth faint">of {worth}</span>
      <NumberBox
        marking={marking}
        mark={mark}
        column={columnNamed(name, props)}
        input={{ id, onKeyDown, placeholder: kind === 'check' ? `${points ?? '?'}` : '' }}
        onFocus={() => showStep(0)}
      />
      {part && (
        <p class="places whole-row">
          {part.places.map((it, step) => (
            <button
              type="button"
              tabIndex={-1}
              aria-pressed={it === place}
              onClick={() => showStep(step)}
            >
              {it.file.replace(/.*\//s, '')}
              {it.line && `:${it.line}`}
            </button>
          ))}
        </p>
      )}
    </div>
  );
}

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };
const PAGES: Partial<Record<string, number>> = { PageDown: 0.9, PageUp: -0.9 };

function Adjustments(student: OfStudent): VNode {
  const { marking, mark } = student;
  const late = { kind: 'cell', column: 'late' } as const;
  const given = marking.valueOf(mark, late);
  return (
    <>
      <div class="row">
        <label for="adjust">adjust</label>
        <span class="worth faint">+ or −</span>
        <NumberBox {...student} column={columnNamed('adjust', student)} input={{ id: 'adjust' }} />
      </div>
      <div class="row">
        <label for="late">late</label>
        <select
          id="late"
          value={given}
          onChange={(it) => marking.set(mark, late, it.currentTarget.value)}
        >
          <option value="">
            As the site says{given === '' && (mark.late ? ': late' : ': on time')}
          </option>
          <option value="no">No: waived</option>
          <option value="yes">Yes: late</option>
        </select>
      </div>
      {adjustmentsOf(mark, marking.view.sheet).map((line) => (
        <p class="faint">{line}</p>
      ))}
    </>
  );
}
