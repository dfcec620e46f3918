// The boxes that a grader types in. Each saves as it is typed in.
import { readWords, type Column, type Field } from '@parlor/grader/page';
import { refusalOf } from '@parlor/input';
import type { ComponentProps, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OfStudent } from './student.js';

/** What is in a box, such as "7.", and the value that was saved for it. */
interface Typed {
  readonly text: string;
  readonly value: string;
  readonly fault?: string;
}

/** What was typed stays in the box only while the field has its value, so a change from elsewhere shows. */
function useBox(
  { marking, mark }: OfStudent,
  field: Field,
  read: Column['read'],
): Typed & { type: (text: string) => void; onFocus: () => void } {
  const value = marking.valueOf(mark, field);
  const [typed, setTyped] = useState<Typed>();
  const valueAtFocus = useRef(value);
  function type(text: string): void {
    const fault = refusalOf(() => read(text));
    // If 12 is too many, the 1 that was typed on the way to it must not stay as the mark.
    const next = fault === undefined ? read(text) : valueAtFocus.current;
    setTyped({ text, value: next, fault });
    if (next !== value) marking.set(mark, field, next);
  }
  const shown = typed?.value === value ? typed : { text: value, value };
  const onLeave = useRef(() => {});
  onLeave.current = (): void =>
    void (shown.fault && marking.holdBack(mark, field, shown.text, shown.fault));
  useLayoutEffect(() => (): void => onLeave.current(), []);
  const onFocus = (): void => void (valueAtFocus.current = value);
  return { ...shown, type, onFocus };
}

interface NumberBoxProps extends OfStudent {
  readonly column: Column;
  readonly input: Pick<ComponentProps<'input'>, 'id' | 'placeholder' | 'onKeyDown'>;
  readonly onFocus?: () => void;
}

export function NumberBox({ column, input, onFocus, ...student }: NumberBoxProps): VNode {
  const box = useBox(student, { kind: 'cell', column: column.name }, column.read);
  const faultId = useId();
  return (
    <>
      <input
        {...input}
        class="number"
        autocomplete="off"
        value={box.text}
        aria-invalid={box.fault !== undefined}
        aria-describedby={box.fault && faultId}
        onInput={({ currentTarget }) => box.type(currentTarget.value)}
        onFocus={({ currentTarget }) => {
          currentTarget.select();
          box.onFocus();
          onFocus?.();
        }}
      />
      {box.fault && (
        <p id={faultId} class="fail whole-row" role="alert">
          Not saved: {box.fault}
        </p>
      )}
    </>
  );
}

interface WordsBoxProps extends OfStudent {
  readonly field: Field;
  readonly label: string;
  /** What has been written for others, the most used first. */
  readonly earlier: () => readonly string[];
  readonly takesFocus?: boolean;
  readonly onFocus?: () => void;
}

export function WordsBox(props: WordsBoxProps): VNode {
  const { field, label, earlier, takesFocus, onFocus } = props;
  const box = useBox(props, field, readWords);
  const area = useRef<HTMLTextAreaElement>(null);
  const [isChoosing, setChoosing] = useState(false);
  useLayoutEffect(() => void (takesFocus && area.current?.focus()), [takesFocus]);
  function add(words: string): void {
    box.type([box.value, words].filter(Boolean).join('\n'));
    setChoosing(false);
    area.current?.focus();
  }
  const choices = isChoosing ? earlier().filter((words) => !box.value.includes(words)) : [];
  return (
    <div class="words">
      <label>
        {label}
        <textarea
          ref={area}
          value={box.text}
          onFocus={onFocus}
          onInput={({ currentTarget }) => box.type(currentTarget.value)}
        />
      </label>
      <button type="button" aria-expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
        Use earlier words
      </button>
      {isChoosing && (
        <div class="earlier">
          {choices.map((words) => (
            <button type="button" key={words} onClick={() => add(words)}>
              {words}
            </button>
          ))}
          {choices.length === 0 && <p class="faint">There are none yet.</p>}
        </div>
      )}
    </div>
  );
}
