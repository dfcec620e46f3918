// What the checks found of one student, in report.html and in the review page.
import { NOT_REPEATABLE, remarkOn, type Verdict } from '@parlor/checks';
import { Fragment, type ComponentChildren, type VNode } from 'preact';
import type { Mark, MarkSheet } from '../../marks/mark.js';
import { describeSkipped, evidenceFor, safeLines } from '../words.js';
import { ListUnder } from './overview.js';

interface Props {
  readonly mark: Mark;
  readonly sheet: MarkSheet;
  /** More to show under the evidence of these checks. */
  readonly under?: (ids: readonly string[]) => ComponentChildren;
}

export function Evidence({ mark, sheet, under }: Props): VNode {
  const { checks, notes, skipped, repeatable } = mark;
  const faults = checks.filter(({ result }) => result !== 'pass');
  return (
    <>
      {faults.length === 0 && <p>Every check passed.</p>}
      {evidenceFor(checks, mark, sheet).map((check) => (
        <Fragment key={check.id}>
          <Headline {...check} />
          <pre>{safeLines(check.evidence)}</pre>
          {under?.(check.id.split(', '))}
        </Fragment>
      ))}
      {faults
        .filter(({ evidence, after }) => evidence === '' || after)
        .map((check) => (
          <Headline key={check.id} id={check.id} reason={remarkOn(check)} />
        ))}
      {repeatable === false && <p class="faint">{NOT_REPEATABLE}</p>}
      <ListUnder heading={<h3>Notes</h3>} lines={notes.map(safeLines)} />
      <ListUnder heading={<h3>Not used</h3>} lines={describeSkipped(skipped, { isWhole: true })} />
    </>
  );
}

function Headline({ id, reason }: Pick<Verdict, 'id' | 'reason'>): VNode {
  return (
    <p>
      <b>{id}</b>: {safeLines(reason)}
    </p>
  );
}
