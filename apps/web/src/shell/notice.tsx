import { signal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { announce } from './announcer.js';

/** A message about a file or a whole game. It stays until the player does something else. */
export interface Notice {
  readonly lines: readonly string[];
  readonly isError?: boolean;
  readonly offer?: { readonly label: string; readonly take: () => void };
}

const notice = signal<Notice | undefined>();

/** Whether the browser stored the last change. */
export const isKept: Signal<boolean> = signal(true);

export function showNotice(shown: Notice): void {
  notice.value = shown;
  // An error is an alert, which speaks for itself.
  if (!shown.isError) announce(shown.lines);
}

export function clearNotice(): void {
  notice.value = undefined;
}

export function NoticeBoard(): JSX.Element {
  const shown = notice.value;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), [shown]);
  return (
    <>
      {!isKept.value && (
        <p class="notice panel" role="alert">
          Warning: The browser’s storage is full or switched off, so a reload would lose this. Use
          Save to keep it in a file.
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
          <button class="bare" aria-label="Dismiss" onClick={clearNotice}>
            ✕
          </button>
        </div>
      )}
    </>
  );
}
