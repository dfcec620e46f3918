import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { announce } from './announcer.js';
import { focusOnTitle } from './focus.js';

/** A message about a file or a whole game. */
export interface Notice {
  readonly lines: readonly string[];
  readonly isError?: boolean;
  readonly offers?: readonly { readonly label: string; readonly take: () => void }[];
}

const notice = signal<Notice | undefined>();
const warnings = signal<Readonly<Record<string, Notice | undefined>>>({});

/** Shows a notice until the player does something else. */
export function showNotice(shown: Notice): void {
  notice.value = shown;
  // An error is an alert, which speaks for itself.
  if (!shown.isError) announce(shown.lines);
}

export function clearNotice(): void {
  notice.value = undefined;
}

/** Shows a warning on every page, until the same `subject` is given none. */
export function setWarning(subject: string, warning: Notice | undefined): void {
  warnings.value = { ...warnings.value, [subject]: warning && { ...warning, isError: true } };
}

export function NoticeBoard(): JSX.Element {
  const shown = notice.value;
  const close = useRef<HTMLButtonElement>(null);
  useEffect(() => close.current?.parentElement?.scrollIntoView({ block: 'nearest' }), [shown]);

  function dismiss(): void {
    clearNotice();
    focusOnTitle();
  }

  return (
    <>
      {Object.entries(warnings.value).map(
        ([subject, warning]) => warning && <Note key={subject} {...warning} />,
      )}
      {shown && (
        <Note {...shown}>
          <button class="bare" aria-label="Dismiss" ref={close} onClick={dismiss}>
            ✕
          </button>
        </Note>
      )}
    </>
  );
}

function Note({
  lines,
  isError,
  offers,
  children,
}: Notice & { readonly children?: ComponentChildren }): JSX.Element {
  return (
    <div class="notice panel" role={isError ? 'alert' : undefined}>
      <div class="stack">
        {lines.map((line, at) => (
          <p key={at}>{line}</p>
        ))}
        {offers?.map(({ label, take }) => (
          <button key={label} onClick={take}>
            {label}
          </button>
        ))}
      </div>
      {children}
    </div>
  );
}

/** Why an answer was refused, if it was. The announcer has already said it. */
export function Refused({ reason }: { readonly reason?: string }): JSX.Element | null {
  return reason === undefined ? null : <p class="refusal">Error: {reason}</p>;
}
