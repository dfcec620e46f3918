import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { draft } from '../draft.js';
import { enter, faultOf, namesWaiting, waiting, type Edit } from './edits.js';

interface Props {
  readonly label: string;
  /** Whose it is, where several controls have one label. */
  readonly owner?: string;
  readonly value: string | number;
  readonly edit: Edit;
}

const ARROWS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/**
 * A box for a number or dice. The rules follow each keystroke that makes sense. It is no
 * `type="number"`, which changes under the wheel and hides what it cannot read.
 */
export function Box({
  label,
  owner,
  value,
  edit,
  isCount,
}: Props & { readonly isCount?: boolean }): JSX.Element {
  const name = owner ? `${label} of ${owner}` : label;
  const { refused, marks, reason } = useRefusal(name);
  /** Such as "37.", on the way to 37.5. */
  const [typed, setTyped] = useState<{ readonly text: string; readonly replacements: number }>();
  const before = useRef(value);
  const isTyping = typed?.replacements === draft.replacements.value;
  const shown = refused ?? (isTyping ? typed.text : String(value));

  function type(text: string): void {
    if (!isTyping) before.current = value;
    setTyped({ text, replacements: draft.replacements.value });
    enter(name, { edit, text }, String(before.current));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (event.key === 'Enter') setTyped(undefined);
    if (!step || !/^-?\d+$/.test(shown)) return;
    event.preventDefault();
    if (!faultOf({ edit, text: `${Number(shown) + step}` })) type(`${Number(shown) + step}`);
  }

  return (
    <>
      <label>
        {label}
        <input
          {...marks}
          autocomplete="off"
          autocapitalize="off"
          inputMode={isCount ? 'numeric' : undefined}
          value={shown}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onKeyDown={onKeyDown}
          onBlur={() => setTyped(undefined)}
        />
      </label>
      {reason}
    </>
  );
}

/** A list to choose from. `choices` has each value's label. */
export function Choice({
  label,
  value,
  edit,
  choices,
  isOff,
}: Props & {
  readonly choices: Readonly<Record<string, string>>;
  readonly isOff?: boolean;
}): JSX.Element {
  const { refused, marks, reason } = useRefusal(label);
  return (
    <>
      <label class="wide">
        {label}
        <select
          {...marks}
          value={refused ?? value}
          disabled={isOff}
          onChange={({ currentTarget }) => enter(label, { edit, text: currentTarget.value })}
        >
          {Object.entries(choices).map(([choice, words]) => (
            <option key={choice} value={choice}>
              {words}
            </option>
          ))}
        </select>
      </label>
      {reason}
    </>
  );
}

/** What a control holds that the rules have refused, with its reason and the attributes that say so. */
function useRefusal(name: string): { refused?: string; marks: object; reason?: JSX.Element } {
  const [id, entered] = [useId(), waiting.value.get(name)];
  return {
    refused: entered?.text,
    marks: { 'aria-label': name, 'aria-invalid': !!entered, 'aria-describedby': entered && id },
    reason: entered && (
      <p id={id} class="refusal small" role="status">
        {name}: {faultOf(entered)}
      </p>
    ),
  };
}

/** Stands beside any odds. */
export function NotCounted(): JSX.Element | null {
  const names = namesWaiting('or');
  return names ? <p class="not-counted small">Not for your {names}</p> : null;
}
