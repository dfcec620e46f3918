import { refusalOf } from '@parlor/input';
import { HouseRules, type RuleSettings } from '@parlor/tournament';
import type { InputHTMLAttributes, JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { showNotice } from '../../shell/notice.js';
import { draft } from '../draft.js';

/** Makes new settings from those in force, and the text of a control. The rules' own reader checks them. */
export type Edit = (settings: Required<RuleSettings>, text: string) => object;

/** Changes the draft's rules, or gives the reason why not. */
export function tryEdit(edit: Edit, text: string = '', field?: string): string | undefined {
  const refusal = refusalOf(() => {
    const settings = draft.rules.value.toJSON();
    draft.changeRules(new HouseRules({ ...settings, ...edit(settings, text) }), field);
  });
  // A refusal starts with its key in the file, and here the control shows what it is about.
  return refusal?.replace(/^(?:"[^"]*"|[^:"])*: /, '');
}

interface Props {
  readonly label: string;
  /** Whose it is, where several controls have one label. */
  readonly owner?: string;
  readonly value: string | number;
  readonly edit: Edit;
}

/** A box for a number or dice. The rules follow each keystroke that makes sense. */
export function Box({
  label,
  owner,
  value,
  edit,
  isNumber,
}: Props & { readonly isNumber?: boolean }): JSX.Element {
  const id = useId();
  const name = owner ? `${label} of ${owner}` : label;
  const [typed, setTyped] = useState<{ readonly text: string; readonly fault?: string }>();
  const before = useRef(value);

  function type(text: string): void {
    if (!typed) before.current = value;
    setTyped({ text, fault: tryEdit(edit, text, id) });
  }

  /** On the way to a faulty 2000, the rules took 2, 20 and 200, and nobody meant those. */
  function finish(): void {
    setTyped(undefined);
    if (!typed?.fault) return;
    if (value !== before.current) tryEdit(edit, String(before.current), id);
    showNotice({
      isError: true,
      lines: [`Error: ${name} stays ${before.current}. ${typed.fault}`],
    });
  }

  const box = {
    'aria-label': name,
    'aria-invalid': typed?.fault !== undefined,
    value: typed?.text ?? value,
    onInput: ({ currentTarget }): void => type(currentTarget.value),
    onKeyDown: ({ key }): void => {
      if (key === 'Enter') finish();
    },
    onBlur: finish,
  } satisfies InputHTMLAttributes<HTMLInputElement>;
  return (
    <label>
      {label}
      {isNumber ? (
        <input type="number" {...box} />
      ) : (
        <input autocomplete="off" autocapitalize="off" {...box} />
      )}
    </label>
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
  return (
    <label class="wide">
      {label}
      <select
        aria-label={label}
        value={value}
        disabled={isOff}
        onChange={({ currentTarget }) => tryEdit(edit, currentTarget.value)}
      >
        {Object.entries(choices).map(([choice, words]) => (
          <option key={choice} value={choice}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
