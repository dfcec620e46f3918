import { listWords } from '@parlor/delimited';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { announce } from './announcer.js';
import { focusOnTitle } from './focus.js';

/** A message about a file or a whole game. It stays until the player does something else. */
export interface Notice {
  readonly lines: readonly string[];
  readonly isError?: boolean;
  readonly offer?: { readonly label: string; readonly take: () => void };
}

const notice = signal<Notice | undefined>();

const unkept = signal<readonly string[]>([]);

/** Keeps a warning up for as long as the browser has not stored the latest of something. */
export function reportStorage(what: string, isKept: boolean): void {
  unkept.value = [...unkept.value.filter((other) => other !== what), ...(isKept ? [] : [what])];
}

export function showNotice(shown: Notice): void {
  notice.value = shown;
  // An error is an alert, which speaks for itself.
  if (!shown.isError) announce(shown.lines);
}

export function clearNotice(): void {
  notice.value = undefined;
}

function dismiss(): void {
  clearNotice();
  focusOnTitle();
}

export function NoticeBoard(): JSX.Element {
  const shown = notice.value;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), [shown]);
  return (
    <>
      {unkept.value.length > 0 && (
        <p class="notice panel" role="alert">
          Warning: The browser’s storage is full or switched off, so a reload would lose{' '}
          {listWords(unkept.value, 'and')}. Save writes a file instead.
        </p>
      )}
      {shown && (
        <div class="notice panel" role={shown.isError ? 'alert' : undefined} ref={box}>
          <div class="stack">
            {shown.lines.map((line, at) => (
              <p key={at}>{line}</p>
            ))}
            {shown.offer && <button onClick={shown.offer.take}>{shown.offer.label}</button>}
          </div>
          <button class="bare" aria-label="Dismiss" onClick={dismiss}>
            ✕
          </button>
        </div>
      )}
    </>
  );
}
