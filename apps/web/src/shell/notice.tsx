import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { announce } from './announcer.js';
import { focusOnTitle } from './focus.js';
import { unstored } from './shelf/storage.js';

/** A message about a file or a whole game. */
export interface Notice {
  readonly lines: readonly string[];
  readonly isError?: boolean;
  /** It only confirms what the player has done, and so goes by itself. */
  readonly isBrief?: boolean;
}

const BRIEF_MILLISECONDS = 4000;

export const STORAGE_IS_FULL: string =
  'Warning: The browser’s storage is full or switched off. Nothing has been dropped, but what is new lasts only while this tab is open. In Your games you can download it, or make room.';

export const NOT_KEPT: string = 'Not being kept: storage is full or off. Press Save.';

const notice = signal<Notice | undefined>();

/** Shows a notice until the player does something else. */
export function showNotice(shown: Notice): void {
  notice.value = shown;
  // An error is an alert, which speaks for itself.
  if (!shown.isError) announce(shown.lines);
}

export function clearNotice(): void {
  notice.value = undefined;
}

/** Lies over the foot of the page, so that no control moves when a notice comes or goes. */
export function NoticeBoard(): JSX.Element {
  const shown = notice.value;
  const isFull = unstored.value.size > 0;
  const [isWarned, setIsWarned] = useState(false);
  useEffect(() => setIsWarned(false), [isFull]);
  useEffect(() => {
    const timer = shown?.isBrief ? setTimeout(clearNotice, BRIEF_MILLISECONDS) : undefined;
    return (): void => clearTimeout(timer);
  }, [shown]);

  // A notice may say that something is in Your games, and the page's own sign may be out of sight.
  const caveat = isFull && isWarned ? [NOT_KEPT] : [];
  return (
    <div class="notices stack">
      {isFull && !isWarned && (
        <Note lines={[STORAGE_IS_FULL]} isError onDismiss={() => setIsWarned(true)} />
      )}
      {shown && <Note {...shown} lines={[...shown.lines, ...caveat]} onDismiss={clearNotice} />}
    </div>
  );
}

function Note({
  lines,
  isError,
  onDismiss,
}: Notice & { readonly onDismiss: () => void }): JSX.Element {
  function dismiss(): void {
    onDismiss();
    focusOnTitle();
  }
  return (
    <div class="notice panel" role={isError ? 'alert' : undefined}>
      <div class="stack" tabIndex={lines.length > 2 ? 0 : undefined}>
        {lines.map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
      <button class="bare" aria-label="Dismiss" onClick={dismiss}>
        ✕
      </button>
    </div>
  );
}

/** Why an answer was refused, if it was. The announcer has already said it. */
export function Refused({ reason }: { readonly reason?: string }): JSX.Element | null {
  return reason === undefined ? null : <p class="refusal">Error: {reason}</p>;
}
