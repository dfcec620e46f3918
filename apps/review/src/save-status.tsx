import { valueOf, type Field } from '@parlor/grader/page';
import type { VNode } from 'preact';
import { RevertedInClass } from './flags.js';
import type { Marking } from './marking.js';
import type { Unsaved } from './outbox.js';

export function SaveStatus({ marking }: { marking: Marking }): VNode {
  const { outbox, trouble, view } = marking;
  const count = outbox.all.length;
  const isStuck = count > 0 && (trouble.value ?? outbox.all.some(({ held }) => held));
  const files = view.isWritten ? 'The files are up to date.' : 'The files are not up to date yet.';
  return (
    <p role="status" class={isStuck ? 'fail' : 'faint'}>
      {isStuck
        ? `${count === 1 ? '1 edit is' : `${count} edits are`} not saved.`
        : count > 0
          ? 'Saving…'
          : `Saved. ${files}`}
    </p>
  );
}

export function Troubles({ marking }: { marking: Marking }): VNode {
  const fault = marking.trouble.value ?? marking.view.fault;
  return (
    <div role="alert">
      {fault && <p class="flag">{fault}</p>}
      <RevertedInClass marking={marking} />
      {marking.outbox.all.map((edit) => edit.held && <Held marking={marking} edit={edit} />)}
    </div>
  );
}

function Held({ marking, edit }: { marking: Marking; edit: Unsaved }): VNode {
  const { stem, field, value, held } = edit;
  const mark = marking.markOf(stem);
  return (
    <p class="flag">
      <bdi>{mark?.label ?? stem}</bdi>, {nameOf(field)}: your <q>{value}</q> is not saved.{' '}
      {held?.kind === 'refused' && held.reason}
      {held?.kind === 'clash' && mark && (
        <>
          {edit.handIn === mark.handIn ? (
            <>
              Another tab, or by-hand.csv, has changed it to <q>{valueOf(mark, field)}</q>.
            </>
          ) : (
            'They have handed in again since.'
          )}{' '}
          <button class="plain" onClick={() => marking.insistOn(edit, mark)}>
            Save mine
          </button>
        </>
      )}{' '}
      <button class="plain" onClick={() => marking.outbox.remove(edit)}>
        Drop mine
      </button>
    </p>
  );
}

function nameOf(field: Field): string {
  if (field.kind === 'remark') return `${field.file}:${field.line}`;
  return field.kind === 'cell' ? field.column : 'looked at';
}
