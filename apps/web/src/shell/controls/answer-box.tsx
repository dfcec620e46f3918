import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { useFocusIfLost } from '../focus.js';

interface Props {
  readonly label: string;
  readonly action: string;
  /** Gives whether the answer was taken. One that was not stays in the box. */
  readonly onAnswer: (text: string) => boolean;
  /** Without this, a second press of Enter could answer a question that nobody has read. */
  readonly isRequired?: boolean;
  /** The id of what a screen reader should say with the label. */
  readonly describedBy?: string;
  readonly placeholder?: string;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** A question that is answered by typing. */
export function AnswerBox({
  label,
  action,
  onAnswer,
  isRequired,
  describedBy,
  placeholder,
  children,
}: Props): JSX.Element {
  const [text, setText] = useState('');
  const id = useId();
  function submit(event: Event): void {
    event.preventDefault();
    if (onAnswer(text)) setText('');
  }
  return (
    <form class="stack" onSubmit={submit}>
      <label for={id}>{label}</label>
      <div class="row">
        <input
          id={id}
          ref={useFocusIfLost<HTMLInputElement>()}
          value={text}
          placeholder={placeholder}
          required={isRequired}
          aria-describedby={describedBy}
          autocomplete="off"
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button class="primary">{action}</button>
        {children}
      </div>
    </form>
  );
}
